import { writeFile } from 'node:fs/promises';
import { expect, it } from 'vitest';

const SECTIONS = ['allergies', 'medications', 'conditions', 'constraints', 'preferences', 'goals'];
const READINGS = [
  ['systolic', 128, 'mmHg'],
  ['diastolic', 82, 'mmHg'],
  ['weight', 154, 'lb'],
  ['temperature', 36.8, '°C'],
  ['spo2', 97, '%'],
  ['glucose', 5.6, 'mmol/L'],
  ['egfr', 74, 'mL/min/1.73m²'],
  ['grip strength', 31, 'kgf'],
];

async function stateOf(subject) {
  const profile = await subject.get('profile');
  const readings = [];
  for (const [metric] of READINGS) {
    const { items } = await subject.get(`observations?metric=${encodeURIComponent(metric)}`);
    readings.push(items.map(({ value, unit, effectiveAt }) => [metric, value, unit, effectiveAt]));
  }
  const sections = SECTIONS.map((section) => [section, profile[section].map(({ text }) => text).sort()]);
  return { ...Object.fromEntries(sections), allergyStatus: profile.allergyStatus, readings };
}

const upload = (subject, bundle) =>
  subject.post('imports', JSON.stringify(bundle), { 'content-type': 'application/octet-stream' });

export function fhirSuite(product) {
  it('exports a bundle, with Provenance for everything, that reads back to the same profile', async () => {
    const ada = await product.api.subject({ birthDate: '1961-04-09', sex: 'female' });
    for (const text of [
      'I am allergic to penicillin, it gives me hives.',
      'I take Glucophage 500 mg twice a day with meals.',
      'I take insulin glargine 10 units in the morning and 6 units at night.',
      'I have type 2 diabetes and arthritis in my left knee.',
      "I'm vegetarian. I prefer short answers. My goal is to walk 8000 steps a day.",
    ])
      await ada.say(text, '2025-03-01');
    const items = READINGS.map(([metric, value, unit]) => ({
      metric,
      value,
      unit,
      effectiveAt: '2025-03-02T08:00:00Z',
    }));
    await ada.post('observations', { items: [...items, { ...items[0], effectiveAt: '2025-03-03T08:00:00Z' }] });

    const { headers, body: bundle } = await ada.send('GET', 'fhir');
    expect(headers.get('content-type')).toContain('application/fhir+json');
    // For tools/fhir/validate.mjs.
    if (process.env.CARETHREAD_TEST_FHIR_FILE)
      await writeFile(process.env.CARETHREAD_TEST_FHIR_FILE, JSON.stringify(bundle));
    const targets = bundle.entry.flatMap(({ resource }) => resource.target ?? []).map(({ reference }) => reference);
    const clinical = bundle.entry.filter(({ resource }) => !['Patient', 'Provenance'].includes(resource.resourceType));
    expect(targets.sort()).toEqual(clinical.map(({ fullUrl }) => fullUrl).sort());

    const copy = await product.api.subject();
    await upload(copy, bundle);
    const original = await stateOf(ada);
    for (const section of SECTIONS) expect(original[section], section).not.toEqual([]);
    expect(await stateOf(copy)).toEqual(original);
  });

  it('keeps "no known allergies" apart from "never asked"', async () => {
    const [told, silent, copy] = [
      await product.api.subject(),
      await product.api.subject(),
      await product.api.subject(),
    ];
    await told.say('I have no known drug allergies.');
    await upload(copy, await told.get('fhir'));
    expect((await copy.get('profile')).allergyStatus).toBe('none-known');
    expect((await silent.get('fhir')).entry.map(({ resource }) => resource.resourceType)).toEqual(['Patient']);
    expect((await product.api.send('GET', '/v1/subjects/nobody/fhir')).status).toBe(404);
  });
}
