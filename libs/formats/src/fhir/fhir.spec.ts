import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sourceOf, UnreadableFileError } from '../reader';
import { entriesFrom, summary } from '../records/records.fixture';
import { fhirReader } from '.';

const read = (content: string | Uint8Array) => entriesFrom(fhirReader, sourceOf(content));
const bundle = (...resources: object[]) =>
  JSON.stringify({ resourceType: 'Bundle', entry: resources.map((resource) => ({ resource })) }, null, 1);
const coded = (code: string) => ({ coding: [{ code }] });
const weight = {
  resourceType: 'Observation',
  id: 'w',
  code: coded('29463-7'),
  effectiveDateTime: '2024-02',
  valueQuantity: { value: 70, code: 'kg' },
};
const gout = { resourceType: 'Condition', id: 'g', code: { text: 'Gout' } };
const order = { resourceType: 'MedicationRequest', medicationReference: { reference: 'https://x.test/Medication/m' } };
const ramipril = { resourceType: 'Medication', id: 'm', code: { text: 'Ramipril 5 MG' } };
const twice = [{ timing: { repeat: { frequency: 2, period: 1, periodUnit: 'd' } } }];

const CASES: [string, object[], string[]][] = [
  ['a reading', [weight], ['weight 70 kg']],
  [
    'a mistake',
    [{ ...gout, verificationStatus: coded('entered-in-error') }],
    ['withdrawal', 'skipped: The Condition was entered in error.'],
  ],
  ['a refuted condition', [{ ...gout, verificationStatus: coded('refuted') }], ['Ruled out: Gout']],
  [
    'a drug defined later',
    [{ ...order, dosageInstruction: twice }, ramipril],
    ['Medication on record: ramipril 5 mg, twice a day'],
  ],
  ['a stopped drug', [{ ...order, status: 'stopped' }, ramipril], ['Past medication, no longer taken: ramipril 5 mg']],
  [
    'a bare code',
    [
      {
        resourceType: 'AllergyIntolerance',
        code: { coding: [{ system: 'http://snomed.info/sct', code: '409137002' }] },
      },
    ],
    ['No known drug allergies'],
  ],
  [
    'a note',
    [
      {
        resourceType: 'DocumentReference',
        content: [{ attachment: { contentType: 'text/html', data: btoa('<p>Feels well</p>') } }],
      },
    ],
    ['Feels well'],
  ],
  ['a contained result', [{ resourceType: 'DiagnosticReport', contained: [weight] }], ['weight 70 kg']],
  [
    'an appointment',
    [{ resourceType: 'Appointment', status: 'booked', description: 'Eye check', start: '2025-07-01T16:00:00Z' }],
    ['Appointment: Eye check (2025-07-01 10:00); planned'],
  ],
  [
    'two patients',
    ['a', 'b'].map((id) => ({ ...weight, subject: { reference: `Patient/${id}` } })),
    ['Patient/a', 'weight 70 kg', 'Patient/b', 'weight 70 kg'],
  ],
];

it.each(CASES)('reads %s from a bundle, a list and NDJSON', async (_, resources, lines) => {
  const ndjson = resources.map((resource) => JSON.stringify(resource)).join('\r\n\r\n');
  for (const content of [bundle(...resources), JSON.stringify(resources), Buffer.from(`\ufeff${ndjson}`, 'utf16le')])
    expect((await read(content)).map(summary)).toEqual(lines);
});

it('does not let an old course end the current one', async () => {
  const entries = await read(bundle(order, { ...order, status: 'completed' }, ramipril));
  expect(entries).toMatchObject([{ findings: [{ change: 'taking' }] }, { findings: [] }]);
});

it.each<[string, object, object, number]>([
  ['two things under a short id', {}, { code: { text: 'Asthma' } }, 2],
  ['a change of status', {}, { clinicalStatus: coded('resolved') }, 1],
  ['a renaming under a random id', { id: 'k7Qw2mZr9xLp4Vb8nTc3' }, { code: { text: 'Asthma' } }, 1],
  ['a renaming by a server that keeps versions', { meta: { versionId: '1' } }, { code: { text: 'Asthma' } }, 1],
  ['two such servers', { meta: { versionId: '1' } }, { subject: { reference: 'Patient/other' } }, 2],
])('tells versions from namesakes: %s', async (_, shared, change, items) => {
  const first = { ...gout, subject: { reference: 'Patient/one' }, ...shared };
  const entries = [...(await read(bundle(first))), ...(await read(bundle({ ...first, ...change })))];
  expect(new Set(entries.flatMap((entry) => (entry.type === 'record' ? entry.ref : []))).size).toBe(items);
});

it('keeps a withdrawal after the item that it withdraws', async () => {
  const entries = await read(bundle(gout, { ...gout, verificationStatus: coded('entered-in-error') }));
  expect(entries.slice(0, 2)).toMatchObject([{ ref: 'Condition/g#condition:gout' }, { ref: 'Condition/g' }]);
});

it('reads the XML form', async () => {
  const xml = `<Bundle xmlns="http://hl7.org/fhir"><entry><resource><MedicationRequest>
    <contained><Medication><id value="m"/><code><text value="Ramipril 5 MG"/></code></Medication></contained>
    <doNotPerform value="true"/><medicationReference><reference value="#m"/></medicationReference>
    </MedicationRequest></resource></entry><entry><resource><Observation><code><coding><code value="29463-7"/></coding></code>
    <effectiveDateTime value="2024-02"/><valueQuantity><value value="70.125"/><code value="kg"/></valueQuantity>
    </Observation></resource></entry></Bundle>`;
  expect(fhirReader.recognise({ text: xml, bytes: Buffer.from(xml) })).toBe('fhir');
  expect((await read(xml)).map(summary)).toEqual(['weight 70.125 kg', 'Medication not taken: ramipril 5 mg']);
  await expect(read(xml.slice(0, -20))).rejects.toThrow(/truncated/);
});

it('reads resources that straddle the pieces of a stream', async () => {
  expect(await read(bundle(...Array.from({ length: 600 }, () => weight)))).toHaveLength(600);
});

it.each([
  [bundle(weight).slice(0, -3), /truncated/],
  [bundle(weight, gout).replace('},\n  {', '}\n  {'), /malformed/],
  [`{"resourceType":${'['.repeat(200)}`, /nested/],
])('refuses a broken file with its cause (%#)', (content, cause) => expect(read(content)).rejects.toThrow(cause));

it('throws nothing but UnreadableFileError, whatever a field holds', async () => {
  const all = CASES.flatMap(([, resources]) => resources);
  const damaged = fc
    .tuple(fc.constantFrom(...all), fc.nat(12), fc.jsonValue({ maxDepth: 2 }), fc.nat(900))
    .map(([resource, place, junk, cut]) => {
      let at = 0;
      return JSON.stringify(resource, (_, value: unknown) => (at++ === place ? junk : value)).slice(0, cut);
    });
  const outcome = (content: string) =>
    read(content).then(Array.isArray, (error) => error instanceof UnreadableFileError);
  await fc.assert(fc.asyncProperty(damaged, outcome), { seed: 7, numRuns: 400 });
});
