import { expect, it } from 'vitest';
import { allergyEntries, careEntries, instantOf, medicationEntries, problemEntries, resultEntries } from '.';
import type { Entry } from '../entry';
import { context, summary } from './records.fixture';

const item = (text: string) => ({
  place: 'here',
  code: { text, codings: [] },
  at: '2024-01-01T00:00:00.000Z',
  status: 'active' as const,
});
const findings = (entries: Entry[]) => entries.flatMap((entry) => (entry.type === 'record' ? entry.findings : []));

it.each([
  ['24 HR Gliclazide 30 MG Extended Release Oral Tablet', '', 'gliclazide', 'gliclazide ER 30 mg'],
  ['Losartan Potassium 50 MG', 'take 1/2 tablet daily', 'losartan', 'losartan 50 mg, 0.5 tablet once a day'],
  ['Ibuprofen 200 MG', '400 mg = 2 tab(s) q8h prn', 'ibuprofen', 'ibuprofen 400 mg, three times a day as needed'],
  ['Insulin Detemir 100 UNT/ML [Levemir]', '', 'insulin-detemir', 'insulin detemir (Levemir)'],
  [
    'Hydrochlorothiazide 25 MG / Lisinopril 20 MG',
    '',
    'lisinopril-hydrochlorothiazide',
    'lisinopril-hydrochlorothiazide 20/25 mg',
  ],
  ['Quorvalin 28 Day Pack', '', 'quorvalin', 'Quorvalin'],
])('reads the drug %s', (name, sig, key, line) => {
  const entries = medicationEntries({ ...item(name), sig }, context);
  expect(entries.map(summary)).toEqual([`Medication on record: ${line}`]);
  expect(findings(entries)).toMatchObject([{ drug: { key }, ongoing: true }]);
});

it.each([
  ['Allergy to ragweed', [{ substance: { key: 'pollen', name: 'pollen (ragweed)' } }]],
  ['codeine, latex', [{ substance: { key: 'codeine' } }, { substance: { key: 'latex' } }]],
  ['NKDA', [{ kind: 'no-allergies', scope: 'drug' }]],
  ['No known latex allergy', [{ substance: { key: 'latex' }, mood: 'negated' }]],
])('reads the allergy %s', (name, expected) =>
  expect(findings(allergyEntries(item(name), context))).toMatchObject(expected),
);

it.each([
  ['Benign essential hypertension (disorder)', [{ condition: { key: 'hypertension' } }]],
  ['Ocular hypertension of newborn', [{ condition: { known: false } }]],
  ['Malignant neoplasm of prostate', [{ condition: { key: 'prostate-cancer' } }]],
  ['Unemployed (finding)', []],
  ['Family history of asthma', []],
  ['Pregnancy', [{ kind: 'pregnancy' }]],
])('reads the problem %s', (name, expected) =>
  expect(findings(problemEntries(item(name), context))).toMatchObject(expected),
);

it.each([
  ['Glucose [Moles/volume] in Serum or Plasma', '5 mmol/L', ['glucose 90.08 mg/dL']],
  ['Glucose, urine', '250 mg/dL', ['glucose-urine 250 mg/dL']],
  ['Blood pressure', '118/76', ['systolic 118 mmHg', 'diastolic 76 mmHg']],
  ['TSH', '<0,01 mIU/L', ['tsh <0.01 mIU/L']],
  ['Weight', '150', ['skipped: The weight reading of 150 has no unit.']],
  ['HbA1c (NGSP)', '6.4 %', ['hba1c 6.4 %']],
  ['Weight', 'N/A', ['skipped: Weight has no value.']],
  ['Nitrite', 'negative', ['Nitrite: negative']],
])('reads the result %s', (name, value, lines) =>
  expect(resultEntries({ ...item(name), value }, context).map(summary)).toEqual(lines),
);

it.each([
  ['2021-03', '2021-03-01T07:00:00.000Z'],
  ['20210304+0900', '2021-03-04T07:00:00.000Z'],
  ['202103041015-0330', '2021-03-04T13:45:00.000Z'],
  ['2021-02-30', undefined],
])('reads the time %s', (text, instant) => expect(instantOf(text, context.timeZone)).toBe(instant));

it.each([
  ['Influenza, high dose seasonal', 'flu-vaccine'],
  ['Td (adult), adsorbed', 'tetanus-vaccine'],
  ['Hep B, adolescent', 'hepatitis-b-vaccine'],
  ['zoster recombinant', 'shingles-vaccine'],
  ['Haemophilus influenzae type b', 'haemophilus-influenzae-type-b'],
])('reads the vaccine %s', (name, key) =>
  expect(findings(careEntries({ ...item(name), kind: 'immunization', status: 'done' }, context))).toMatchObject([
    { care: { key } },
  ]),
);

it.each([
  ['HbA1c', 6.2, '% of total Hb', 'hba1c'],
  ['HbA1c', 6.2, '%HbA1c', 'hba1c'],
  ['HbA1c', 48, 'mmol/mol Hb', 'hba1c'],
  ['LDL cholesterol', 101, 'mg/dL (calc)', 'ldl'],
  ['Glucose', 45, 'mg/dL per hour', 'glucose-mg-dl-per-hour'],
])('reads %s %d in "%s" as %s', (name, value, unit, metric) =>
  expect(resultEntries({ ...item(name), value, unit }, context)).toMatchObject([{ type: 'reading', metric }]),
);
