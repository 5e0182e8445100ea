import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sourceOf, UnreadableFileError } from '../reader';
import { entriesFrom, summary } from '../records/records.fixture';
import { ccdaReader } from '.';

const [ALLERGIES, MEDICATIONS, PROBLEMS, RESULTS] = ['48765-2', '10160-0', '11450-4', '30954-2'];
const read = (content: string) => entriesFrom(ccdaReader, sourceOf(content));
const document = (code: string, entry: string, text = '') =>
  `<ClinicalDocument><effectiveTime value="20240501"/><component><structuredBody><component><section><code code="${code}"/>` +
  `<text>${text}</text>${entry && `<entry>${entry}</entry>`}</section></component></structuredBody></component></ClinicalDocument>`;
const concern = (state: string, body: string, marks = '') =>
  `<act><statusCode code="${state}"/><entryRelationship typeCode="SUBJ"><observation ${marks}>${body}</observation></entryRelationship></act>`;
const allergen = (code: string) =>
  `<participant><participantRole><playingEntity>${code}</playingEntity></participantRole></participant>`;
const status = (code: string) =>
  `<entryRelationship><observation><code code="33999-4"/><value code="${code}"/></observation></entryRelationship>`;
const drug = (code: string, body = '') =>
  `<substanceAdministration><statusCode code="completed"/>${body}<consumable><manufacturedProduct><manufacturedMaterial>${code}` +
  '</manufacturedMaterial></manufacturedProduct></consumable></substanceAdministration>';
const result = (panel: string, value: string) =>
  `<organizer><code displayName="${panel}"/><effectiveTime value="20240402"/><component><observation><code displayName="Glucose"/>${value}</observation></component></organizer>`;
const pointing = '<code nullFlavor="OTH"><originalText><reference value="#a"/></originalText></code>';
const table = (state: string) =>
  `<table><tr><th>Medication</th><th>Status</th></tr><tr><td ID="a">Ramipril 5 mg</td><td>${state}</td></tr></table>`;
const latex = allergen('<code displayName="Latex"/>');
const discharge = document('11535-2', concern('active', '<value displayName="Gout"/>'));

const CASES: [string, string, string][] = [
  [
    'a name in the narrative',
    document(ALLERGIES, concern('active', allergen(pointing)), '<content ID="a">Latex</content>'),
    'Allergy on record: latex',
  ],
  [
    'a blanket denial',
    document(ALLERGIES, concern('active', '<value code="416098002"/>', 'negationInd="true"')),
    'No known drug allergies',
  ],
  ['one denial', document(ALLERGIES, concern('active', latex, 'negationInd="true"')), 'Not allergic to latex'],
  [
    'no information',
    document(ALLERGIES, concern('active', '', 'nullFlavor="NI"')),
    'skipped: The entry holds no information.',
  ],
  [
    'an inactive allergy',
    document(ALLERGIES, concern('active', latex + status('73425007'))),
    'Allergy no longer active: latex',
  ],
  [
    'an active problem in a completed concern',
    document(PROBLEMS, concern('completed', `<value><translation displayName="Gout"/></value>${status('55561003')}`)),
    'Diagnosis on record: Gout',
  ],
  [
    'a completed concern',
    document(PROBLEMS, concern('completed', '<value displayName="Gout"/>')),
    'Past problem, resolved: Gout',
  ],
  [
    'a completed drug with no end',
    document(MEDICATIONS, drug(pointing, '<effectiveTime><period value="12" unit="h"/></effectiveTime>'), table('')),
    'Medication on record: ramipril 5 mg, twice a day',
  ],
  [
    'a status in the narrative',
    document(MEDICATIONS, drug(pointing), table('Discontinued')),
    'Past medication, no longer taken: ramipril 5 mg',
  ],
  [
    'an end and a strength that only the narrative gives',
    document(
      MEDICATIONS,
      drug(pointing),
      '<table><tr><th>Drug</th><th>Strength</th><th>Stop date</th></tr><tr><td ID="a">Ramipril</td><td>5 mg</td><td>02/03/2024</td></tr></table>',
    ),
    'Past medication, no longer taken: ramipril 5 mg',
  ],
  ['a discharge diagnosis', discharge, 'Diagnosis on record: Gout'],
  [
    'a discharge diagnosis beside a problem list',
    discharge.replace('<structuredBody>', `$&<component><section><code code="${PROBLEMS}"/></section></component>`),
    'History: Gout',
  ],
  ['a list with no entries', document(MEDICATIONS, '', table('Active')), 'Medication on record: ramipril 5 mg'],
  [
    'a bound',
    document(RESULTS, result('Chemistry', '<value><low value="500" unit="mg/dL" inclusive="false"/></value>')),
    'glucose >500 mg/dL',
  ],
  [
    'urine',
    document(RESULTS, result('Urinalysis', '<value value="100" unit="mg/dL"/>')),
    'urinalysis-glucose 100 mg/dL',
  ],
];

it.each(CASES)('reads %s, with or without a prefix', async (_, xml, line) => {
  for (const content of [xml, xml.replace(/<(\/?)/g, '<$1cda:')])
    expect((await read(content)).map(summary)).toEqual([line]);
});

it('refuses a truncated document', () =>
  expect(read(document(PROBLEMS, '').slice(0, -30))).rejects.toThrow(/truncated/));

it('throws nothing but UnreadableFileError, whatever an attribute holds', async () => {
  const damaged = fc.tuple(fc.constantFrom(...CASES), fc.nat(9), fc.string()).map(([[, xml], place, junk]) => {
    let at = 0;
    return xml.replace(/"[^"]*"/g, (value) => (at++ === place ? `"${junk}"` : value));
  });
  const outcome = (content: string) =>
    read(content).then(Array.isArray, (error) => error instanceof UnreadableFileError);
  await fc.assert(fc.asyncProperty(damaged, outcome), { seed: 7, numRuns: 300 });
});
