# Which roles hold each permission.
#   health: it shows or changes what is known about a subject.
#   changes: the access log calls its use a change, and otherwise a read.
#   consented: it is refused for a purpose that the subject has denied.
#   reach: `tenant` if it bears on every subject, so that a caller who is limited to some never holds it;
#          `installation` if it bears on every tenant, so that only the first tenant's callers do.

subjects:read: { roles: [admin, service, clinician, subject, caregiver], health: true }
subjects:write: { roles: [admin, service, clinician], health: true, changes: true }
subjects:erase: { roles: [admin, service, subject], health: true, changes: true }

memory:read: { roles: [admin, service, clinician, subject, caregiver], health: true, consented: true }
memory:write: { roles: [admin, service, clinician, subject, caregiver], health: true, changes: true }
memory:forget: { roles: [admin, service, clinician, subject], health: true, changes: true, consented: true }
memory:consolidate: { roles: [admin, service, clinician], health: true, changes: true, consented: true }
memory:export: { roles: [admin, service, clinician, subject], health: true, consented: true }

worklist:read: { roles: [admin, service, clinician], health: true }
worklist:write: { roles: [admin, service, clinician], health: true, changes: true }

# Records that name their own subject: bulk imports, quarantine and merges.
records:route: { roles: [admin, service, clinician], health: true, changes: true, reach: tenant }
spaces:manage: { roles: [admin, service, clinician], health: true, changes: true, reach: tenant }

# Tasks that learn from verified cases. A key that is limited to subjects may send only cases that name one of them.
tasks:read: { roles: [admin, service, clinician], health: true, reach: tenant }
tasks:manage: { roles: [admin, service, clinician], health: true, changes: true, reach: tenant }
cases:write: { roles: [admin, service, clinician], health: true, changes: true }

consent:read: { roles: [admin, subject], health: true }
consent:write: { roles: [admin, subject], health: true, changes: true }
emergency:open: { roles: [clinician], health: true, changes: true }

knowledge:read: { roles: [admin, service, clinician, subject, caregiver] }
settings:read: { roles: [admin], reach: tenant }
settings:write: { roles: [admin], changes: true, reach: tenant }
keys:manage: { roles: [admin], changes: true, reach: tenant }
audit:read: { roles: [admin, auditor], reach: tenant }
audit:subject: { roles: [admin, auditor, subject] }
tenants:manage: { roles: [admin], changes: true, reach: installation }
