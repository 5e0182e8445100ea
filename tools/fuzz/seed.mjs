// Real things for the fuzzer's paths to name, so that its requests get past 404.

const SETTINGS = { timeZone: 'Europe/London', locale: 'en-GB' };
const READING = { id: 'first', metric: 'weight', value: 70, unit: 'kg', effectiveAt: '2025-01-01T08:00:00Z' };

/** Gives values for path parameters: those for all routes, and those of the routes that would destroy them. */
export async function seed(url, key) {
  async function call(method, path, body) {
    const response = await fetch(`${url}/v1/${path}`, {
      method,
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }

  async function subject(id) {
    const post = (route, body) => call('POST', `subjects/${id}/${route}`, body);
    const first = async (route) => (await call('GET', `subjects/${id}/${route}`)).items[0].id;
    await call('PUT', `subjects/${id}`, SETTINGS);
    await post('messages', { text: 'I am allergic to penicillin and I take metformin 500 mg twice a day.' });
    await post('observations', { items: [READING, { ...READING, id: 'low', metric: 'spo2', value: 85, unit: '%' }] });
    await post('messages', { text: 'I have crushing chest pain.' });
    return {
      subject: id,
      memory: await first('memories'),
      recall: (await post('recall', { query: 'allergies' })).id,
      procedure: (await post('procedures', { steps: ['walk after dinner'] })).id,
      trigger: (await post('triggers', { when: { event: 'visit' }, then: { text: 'Bring the list' } })).id,
      window: (await post('consolidations', {})).id,
      item: (await call('GET', 'worklist')).items.find((item) => item.subject === id).id,
    };
  }

  await call('PUT', 'subjects/erased', SETTINGS);
  const tenant = (await call('POST', 'tenants', { name: 'Fuzzed' })).id;
  const spareKey = (await call('POST', 'keys', { role: 'service' })).id;
  const tools = (await call('GET', 'tools')).items.map(({ name }) => name);
  return { kept: { ...(await subject('kept')), tenant, key: spareKey }, doomed: await subject('doomed'), tools };
}

const table = (values) =>
  `{ ${Object.entries(values)
    .map(([name, value]) => `"path.${name}" = ${JSON.stringify(value)}`)
    .join(', ')} }`;

export const configOf = ({ kept, doomed, tools }) => `
parameters = ${table(kept)}

[dictionaries.tools]
values = ${JSON.stringify(tools)}

[[operations]]
include-method = "DELETE"
parameters = ${table(doomed)}

[[operations]]
include-name = "DELETE /v1/subjects/{subject}"
parameters = ${table({ subject: 'erased' })}

[[operations]]
include-path = "/v1/subjects/{subject}/tools/{name}"
parameters = { "path.name" = { dictionary = "tools" } }
`;
