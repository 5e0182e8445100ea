# PV1-2, table 0004.
visits: { E: Emergency visit, I: Hospital admission, O: Outpatient visit, B: Obstetric visit, other: Visit }
appointment: Appointment
comment: 'Comment on the result: '
