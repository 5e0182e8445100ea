# What each role may claim. permissions.yaml has what it may do.
#   purposes: those that it may state; the first is its default.
#   voices: the only speakers and authorities that it may write as, its own first. Without a list, it may write as any.

admin:
  purposes: [operations, care, self, caregiving, emergency, payment, research, audit]
service:
  purposes: [care, self, caregiving, emergency, operations, payment, research]
clinician:
  purposes: [care, emergency, operations, research]
subject:
  purposes: [self]
  voices: [subject, other, assistant, inferred]
caregiver:
  purposes: [caregiving]
  voices: [caregiver, other, assistant, inferred]
auditor:
  purposes: [audit]
  voices: [other]
