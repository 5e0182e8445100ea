# The usual range for an adult, in each metric's standard unit, for charts and time in range. No clinician has reviewed it.
glucose: { low: 70, high: 180, pregnancy: { low: 63, high: 140 }, source: International consensus on time in range }
hba1c: { high: 7, source: ADA Standards of Care (the goal for most adults with diabetes) }
systolic: { low: 90, high: 130, source: AHA blood pressure categories }
diastolic: { low: 60, high: 80, source: AHA blood pressure categories }
heart-rate: { low: 51, high: 90, source: NEWS2 (a score of 0) }
respiratory-rate: { low: 12, high: 20, source: NEWS2 (a score of 0) }
spo2: { low: 96, source: NEWS2 (a score of 0) }
temperature: { low: 36.1, high: 38, source: NEWS2 (a score of 0) }
