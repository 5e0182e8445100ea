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

const product = new Product();
await product.create({ CARETHREAD_WINDOW_EVERY: 'PT1H', CARETHREAD_ESCALATE_AFTER: 'P100Y' });
try {
  const answers = {};
  for (const path of await fill(product)) answers[path] = await product.api.call('GET', path);
  const { apiKey: limitedKey } = await product.api.call('POST', '/v1/keys', { role: 'service', subjects: ['lin'] });
  await product.stop();
  const masterKey = readFileSync(join(product.folder, 'master.key'), 'utf8');
  const release = { masterKey, key: product.key, limitedKey, answers, tables: await rowsIn(product.folder) };
  writeFileSync(`e2e/releases/${process.argv[2]}.json.gz`, gzipSync(JSON.stringify(release)));
} finally {
  await product.destroy();
}
