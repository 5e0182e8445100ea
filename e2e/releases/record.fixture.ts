// Fills this release with some of everything, and saves its rows and its answers for later releases to be tested on:
// node tools/run.mjs e2e/releases/record.fixture.ts NAME
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Product } from '../product.fixture';
import { rowsIn } from './snapshot.fixture';

const reading = (metric, value, unit, effectiveAt, id?) => ({ id, metric, value, unit, effectiveAt });

async function fill({ api }) {
  const identifiers = [{ authority: 'NORTHSIDE', value: 'M-1001' }];
  const ada = await api.subject({ identifiers, birthDate: '1961-04-02', sex: 'female', groups: ['renal'] }, 'ada');
  await ada.say('I take ramipril 5 mg every morning, and penicillin gives me hives.', '2025-01-05', { id: 'first' });
  await ada.say('My doctor raised the ramipril to 10 mg.', '2025-03-01');
  await ada.say('I started sertraline 50 mg for depression.', '2025-03-04');
  await ada.say('A hot bath helped my back pain.', '2025-03-08');
  await ada.say('My blood pressure was 138/86 this morning.', '2025-03-09');
  await ada.post('observations', {
    items: [
      reading('glucose', 6.4, 'mmol/L', '2025-03-10T07:00:00Z', 'fasting'),
      reading('glucose', 141, 'mg/dL', '2025-04-10T13:00:00Z'),
      reading('steps', 3200, 'steps', '2025-03-10T10:00:00Z'),
      reading('steps', 2100, 'steps', '2025-03-10T17:00:00Z'),
      reading('glucose', 49, 'mg/dL', new Date().toISOString()),
    ],
  });
  await ada.post('triggers', { when: { metric: 'weight', op: '>', value: 80 }, then: { text: 'Weigh again.' } });
  await ada.post('consolidations', {});
  const recall = await ada.post('recall', { query: 'What do I take for blood pressure?' });

  const lin = await api.subject({ timeZone: 'Asia/Shanghai', locale: 'zh-CN' }, 'lin');
  await lin.say('我对花生过敏，每天早上吃氨氯地平5毫克。', '2025-02-01');
  const agent = await api.subject({ kind: 'agent' }, 'agent');
  await agent.post('memories', { items: [{ text: 'Invoices go out on the 3rd.', task: 'billing', trust: 0.9 }] });
  await api.call('DELETE', (await api.subject({}, 'gone')).path);

  const profiles = ['profile?asOf=2025-02-01', `profile?asOf=${new Date().toISOString()}`];
  const routes = ['memories', ...profiles, 'procedures', 'triggers', 'notifications'];
  return [
    '/v1/subjects',
    '/v1/worklist',
    `${ada.path}/recalls/${recall.id}`,
    `${ada.path}/consolidations`,
    ...['glucose', 'steps', 'systolic'].map((metric) => `${ada.path}/observations?metric=${metric}`),
    ...[ada, lin, agent].flatMap(({ path }) => routes.map((route) => `${path}/${route}`)),
  ];
}

const potassium = (value, status) => ({
  ...{ resourceType: 'Observation', id: 'k', status, effectiveDateTime: '2025-02-03T08:00:00Z' },
  code: { coding: [{ system: 'http://loinc.org', code: '2823-3' }] },
  valueQuantity: { value, unit: 'mmol/L' },
});

/** Imports, series, consent, spaces, holds and quarantine. */
async function fillRecords({ api }) {
  const ben = await api.subject({}, 'ben');
  await ben.post('imports?id=lab', potassium(4.1, 'final'));
  await ben.post('imports?id=fix', potassium(4.4, 'corrected'));
  const pulses = Array.from({ length: 60 }, (_, n) => reading('heart-rate', 60 + n, 'bpm', new Date(17e11 + n * 6e4)));
  await ben.post('observations', { items: pulses, backfill: true });
  const cal = await api.subject({}, 'cal');
  await cal.say('I take sertraline 50 mg. I take allopurinol 100 mg.', '2025-01-05');
  await cal.post('consents', { purpose: 'care', decision: 'permit', withhold: ['mental-health'] });
  await api.call('PUT', `${ben.path}/legal-hold`, { reason: 'An inquiry' });

  const stranger = [
    'MSH|^~\\&|LAB|NORTH|||20240304101500+0000||ORU^R01|m1|P|2.5.1',
    'PID|1||70412^^^NORTH^MR||Quill^Ada',
    'OBR|1||r1|2345-7^Glucose^LN|||20240304080000+0000',
    'OBX|1|NM|2345-7^Glucose^LN||104|mg/dL|||||F',
  ];
  await api.call('POST', '/v1/imports?timeZone=UTC&locale=en', stranger.join('\r'));

  await api.call('PUT', '/v1/spaces/ops', {});
  await api.call('PUT', '/v1/spaces/ops/grants/agent', { read: true, write: true });
  await api.call('POST', '/v1/subjects/agent/spaces/ops/memories', { items: [{ text: 'Backups run at two.' }] });

  const routes = ['imports', 'series', 'observations?metric=potassium', 'observations?metric=heart-rate', 'memories'];
  return [
    ...[...routes, 'legal-hold'].map((route) => `${ben.path}/${route}`),
    ...['consents', 'memories'].map((route) => `${cal.path}/${route}`),
    ...['imports', 'quarantine', 'erasures', 'spaces', 'spaces/ops/memories'].map((route) => `/v1/${route}`),
  ];
}

const product = new Product();
await product.create({ CARETHREAD_WINDOW_EVERY: 'PT1H', CARETHREAD_ESCALATE_AFTER: 'P100Y' });
try {
  const answers = {};
  for (const path of [...(await fill(product)), ...(await fillRecords(product))])
    answers[path] = await product.api.call('GET', path);
  const { apiKey: limitedKey } = await product.api.call('POST', '/v1/keys', { role: 'service', subjects: ['lin'] });
  const exported = await product.api.call('GET', '/v1/subjects/ada/export');
  await product.stop();
  const masterKey = readFileSync(join(product.folder, 'master.key'), 'utf8');
  const release = { masterKey, key: product.key, limitedKey, answers, tables: await rowsIn(product.folder) };
  writeFileSync(`e2e/releases/${process.argv[2]}.json.gz`, gzipSync(JSON.stringify(release)));
  writeFileSync(`e2e/releases/exports/${process.argv[2]}.json.gz`, gzipSync(JSON.stringify(exported)));
} finally {
  await product.destroy();
}
