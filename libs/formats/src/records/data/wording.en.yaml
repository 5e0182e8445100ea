# The one line that a record's item is remembered as. {0} and {1} are filled in.
allergy: 'Allergy on record: {0}'
allergy-inactive: 'Allergy no longer active: {0}'
allergy-refuted: 'Not allergic to {0}'
no-allergies-all: No known allergies
no-allergies-drug: No known drug allergies
no-allergies-food: No known food allergies
medication-active: 'Medication on record: {0}'
medication-stopped: 'Past medication, no longer taken: {0}'
medication-not-taken: 'Medication not taken: {0}'
medication-planned: 'Medication planned, not started: {0}'
medication-given: 'Medication given: {0}'
problem-active: 'Diagnosis on record: {0}'
problem-resolved: 'Past problem, resolved: {0}'
problem-refuted: 'Ruled out: {0}'
problem-uncertain: 'Suspected, not confirmed: {0}'
history: 'History: {0}'
procedure: 'Procedure: {0}'
immunization: 'Vaccination: {0}'
encounter: 'Visit: {0}'
appointment: 'Appointment: {0}'
done: '{0}'
not-done: '{0}; did not take place'
planned: '{0}; planned'
goal: 'Goal: {0}'
constraint: 'Constraint: {0}'
preference: 'Preference: {0}'
ended: '{0}; ended'
result: '{0}: {1}'
aside: '{0} ({1})'
reason: '{0}, for {1}'
list: ', '
every-h: every {0} hours
every-d: every {0} days
every-wk: every {0} weeks
every-mo: every {0} months
