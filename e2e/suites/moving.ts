import { randomBytes, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, it, vi } from 'vitest';
import { PURPOSE_HEADER } from '@carethread/contracts';
import { EmbeddedDatabase, Store } from '@carethread/store';
import { partsOfExport } from '../../services/gateway/src/moving/read-export';
import { ExportController } from '../../services/gateway/src/routes/export.controller';
import { CLUSTER, SOON } from '../product.fixture';

const timeless = ({ exportedAt: _at, ...document }) => document;
const reading = (metric, value, unit, effectiveAt, id?) => ({ id, metric, value, unit, effectiveAt });
const EXPORTS = 'e2e/releases/exports';
const SLOW = { task: 'slow' };

const result = (id, value, status = 'final') => ({
  resourceType: 'Observation',
  id,
  status,
  code: { coding: [{ system: 'http://loinc.org', code: '2823-3' }] },
  effectiveDateTime: '2025-02-03T08:00:00Z',
  valueQuantity: { value, unit: 'mmol/L' },
});
const GOUT = { resourceType: 'Condition', id: 'c1', code: { text: 'Gout' }, recordedDate: '2024-05-01' };
const bundle = (...resources) => ({
  resourceType: 'Bundle',
  type: 'collection',
  entry: resources.map((resource) => ({ resource })),
});

const MEM0 = {
  results: [
    {
      id: 'a',
      memory: 'User is allergic to penicillin',
      user_id: 'ada',
      created_at: '2025-01-02T10:00:00.123456-08:00',
    },
    { id: 'b', memory: 'Takes metformin 500 mg twice a day', user_id: 'ada', created_at: '2025-01-03T10:00:00Z' },
    {
      id: 'c',
      memory: 'Likes kayaking. Insurance number is ZX9912345678',
      user_id: 'ada',
      created_at: '2025-01-04T10:00:00Z',
    },
  ],
};

export function movingSuite(product) {
  const { api } = product;
  let ada, document, clinic;

  const restore = async (body, id = randomUUID(), to = clinic) => {
    const path = `/v1/subjects/${id}`;
    return { ...(await to.send('POST', `${path}/restore`, body)), path };
  };
  /** Once no window is about to run. */
  async function settledExport(subject) {
    await vi.waitFor(async () => expect((await subject.get('export')).windows).toMatchObject([SLOW]), {
      ...SOON,
      interval: 1000,
    });
    return subject.get('export');
  }

  beforeAll(async () => {
    clinic = product.as((await api.call('POST', '/v1/tenants', { name: 'Elsewhere' })).apiKey);
    ada = await api.subject({ birthDate: '1961-04-02' });
    await ada.say('I take ramipril 5 mg every morning, and penicillin gives me hives.', '2025-01-05', { id: 'first' });
    await ada.say('My doctor raised the ramipril to 10 mg. My blood pressure was 138/86.', '2025-03-01');
    await ada.say('A hot bath helped my back pain.', '2025-03-08');
    await ada.say('I keep bees on the allotment.', '2025-03-09', { id: 'bees' });
    const bees = (await ada.get('memories')).items.find(({ text }) => text.includes('bees'));
    await ada.send('DELETE', `memories/${bees.id}`);
    await ada.say('My cat is called Biscuit.', '2025-03-10', { id: 'cat' });
    await ada.post('triggers', { when: { metric: 'weight', op: '>', value: 80 }, then: { text: 'Weigh again.' } });
    await ada.post('triggers', { when: { every: 'P7D' }, then: { text: 'Refill.' } });
    const dense = Array.from({ length: 60 }, (_, n) =>
      reading('heart-rate', 60 + (n % 9), 'bpm', new Date(17e11 + n * 6e4)),
    );
    await ada.post('observations', {
      items: [...dense, reading('glucose', 6.4, 'mmol/L', '2025-03-10T07:00:00Z', 'g')],
      backfill: true,
    });
    await ada.post('observations', {
      items: [reading('weight', 82, 'kg', new Date()), reading('glucose', 49, 'mg/dL', new Date())],
    });
    for (const { id } of (await ada.get('export')).worklist)
      await ada.send('PATCH', `worklist/${id}`, { status: 'resolved' });
    await ada.send('PATCH', 'observations/g', { value: 6.1, unit: 'mmol/L', reason: 'misread' });
    await ada.post('imports?id=lab', bundle(GOUT, result('k', 4.1)));
    await ada.post('imports?id=fix', bundle(result('k', 4.4, 'corrected')));
    await ada.post('recall', { query: 'What do I take?' });
    await ada.post('consents', { purpose: 'research', decision: 'permit', withhold: ['mental-health'] });
    await ada.post('memories', { items: [{ text: 'The roof is being mended.', ...SLOW }] });
    document = await settledExport(ada);
  });

  it('gives the same document after a move to another tenant, which has told nobody', async () => {
    const empty = Object.keys(document).filter((part) => document[part].length === 0);
    expect(empty).toEqual([]);
    expect(document.memories.some(({ earlierRevisions }) => earlierRevisions.length > 0)).toBe(true);
    const { body, path } = await restore(document, ada.id);
    expect(body).toMatchObject({ subject: document.subject, counts: { imports: 2 }, warnings: [] });
    expect(timeless(await clinic.call('GET', `${path}/export`))).toEqual(timeless(document));
    expect((await restore(document, ada.id)).status).toBe(409);
  });

  it('lets a key that cannot record consent restore what narrows the record, and nothing that opens it', async () => {
    const service = product.as((await clinic.call('POST', '/v1/keys', { role: 'service' })).apiKey);
    const forged = { ...document.permits[0], purpose: 'outside-llm', withhold: [] };
    const refused = await restore({ ...document, permits: [forged] }, undefined, service);
    expect([refused.status, refused.body.detail]).toEqual([403, expect.stringMatching(/consent:write/)]);
    expect((await clinic.send('GET', refused.path)).status).toBe(404);
    const { path } = await restore(document, undefined, service);
    expect((await clinic.call('GET', `${path}/consents`)).items).toMatchObject([{ withhold: ['mental-health'] }]);
    await clinic.call('DELETE', path);
  });

  it.runIf(CLUSTER)('gives the same document after a move to an embedded store and back', async () => {
    const { database } = await EmbeddedDatabase.open();
    const store = new Store(database, { masterKey: randomBytes(32), producer: 'test' });
    try {
      await store.migrate();
      const name = { tenantId: (await store.tenants.create('home')).id, externalId: ada.id };
      await store.arrivals.receive(name, partsOfExport([Buffer.from(JSON.stringify(document))]));
      const embedded = JSON.parse(JSON.stringify(await new ExportController(store).export(name)));
      expect(timeless(embedded)).toEqual(timeless(document));
      await clinic.send('DELETE', ada.path);
      await restore(embedded, ada.id);
      expect(timeless(await clinic.call('GET', `${ada.path}/export`))).toEqual(timeless(document));
    } finally {
      await store.close();
    }
  });

  it('goes on where it was, under another id and with its parts in any order', async () => {
    const { path } = await restore(Object.fromEntries(Object.entries(document).reverse()), undefined, api);
    const send = (method, route, body?) => api.send(method, `${path}/${route}`, body);
    const potassium = async () =>
      (await send('GET', 'observations?metric=potassium')).body.items.map(({ value }) => value);
    const asked = async (subject) => {
      const { text, items } = await api.call('POST', `${subject}/recall`, {
        query: 'What helped my back?',
        at: '2025-06-01T00:00:00Z',
      });
      return { text, items };
    };
    await expect.poll(() => asked(path), SOON).toEqual(await asked(ada.path));
    for (const route of [
      'profile?asOf=2025-02-01',
      'triggers',
      'notifications',
      'imports',
      'series',
      'observations?metric=glucose',
    ])
      expect((await send('GET', route)).body).toEqual(await ada.get(route));

    const cat = { id: 'cat', text: 'My cat is called Biscuit.', occurredAt: '2025-03-10T09:00:00Z' };
    expect((await send('POST', 'messages', cat)).body).toEqual(await ada.post('messages', cat));
    expect((await send('POST', 'messages', { ...cat, text: 'I have a dog.' })).status).toBe(409);
    expect((await send('POST', 'messages', { id: 'bees', text: 'I keep bees.' })).status).toBe(410);
    const glucose = reading('glucose', 9, 'mmol/L', '2025-03-10T07:00:00Z', 'g');
    expect((await send('POST', 'observations', { items: [glucose] })).status).toBe(409);
    expect((await send('POST', 'imports', bundle(GOUT))).body).toMatchObject({ accepted: 0, duplicates: 1 });
    await send('DELETE', 'imports/fix');
    expect(await potassium()).toEqual([4.1]);
    await send('POST', 'imports', bundle(result('k', 4.6, 'corrected')));
    expect(await potassium()).toEqual([4.6]);
    expect((await ada.get('observations?metric=potassium')).items).toMatchObject([{ value: 4.4 }]);
  });

  it.each(readdirSync(EXPORTS))('takes the export %s of an earlier release', async (name) => {
    const old = JSON.parse(gunzipSync(readFileSync(`${EXPORTS}/${name}`)).toString());
    const { path, body } = await restore(old, 'ada');
    expect(body.warnings).toEqual(old.digestKey ? [] : [expect.stringMatching(/earlier release/)]);
    const byId = (list) => list.toSorted((a, b) => a.id.localeCompare(b.id));
    const again = await clinic.call('GET', `${path}/export`);
    for (const list of ['memories', 'observations', 'triggers', 'notifications', 'worklist', 'recalls', 'inputs'])
      expect(byId(again[list])).toMatchObject(byId(old[list]));

    const post = (route, sent) => clinic.call('POST', `${path}/${route}`, sent);
    const text = 'I take ramipril 5 mg every morning, and penicillin gives me hives.';
    expect(await post('messages', { id: 'first', text, occurredAt: '2025-01-05T09:00:00Z' })).toMatchObject({
      reply: old.inputs.find(({ kind }) => kind === 'message').outcome.reply,
    });
    expect((await post('messages', { text: 'What dose of ramipril am I on?' })).reply.text).toMatch(/10 mg/);
    const sent = [reading('glucose', 141, 'mg/dL', '2025-04-10T13:00:00Z')];
    expect(await post('observations', { items: sent })).toMatchObject({ accepted: 0, duplicates: 1 });
    await clinic.call('DELETE', path);
  });

  it('is still bound by its consents, and gives a restricted caller nothing to restore from', async () => {
    const { path } = await restore(document);
    const partial = await clinic.call('GET', `${path}/export`, undefined, { [PURPOSE_HEADER]: 'research' });
    expect(partial).toMatchObject({ restricted: true, imports: [], readingIds: [] });
    expect([partial.digestKey, partial.callerIds]).toEqual([undefined, undefined]);
    expect((await restore(partial)).body.detail).toMatch(/^restricted/);
  });

  it('keeps no digest of a forgotten text', () => {
    expect(
      document.callerIds.filter(({ id }) => ['bees', 'cat'].includes(id)).map(({ digest }) => digest.length),
    ).toEqual([0, 4]);
  });

  const changed = (list, change) => (whole) => ({
    ...whole,
    [list]: [...whole[list], { ...whole[list][0], ...change }],
  });
  it.each([
    ['cut short', (whole) => JSON.stringify(whole).slice(0, -40), /cut short/],
    ['not JSON', () => '{"format": oops}', /not valid JSON/],
    ['a list', () => [], /one JSON object/],
    ['of a later version', (whole) => ({ ...whole, version: 2 }), /^version/],
    ['with an unknown part', (whole) => ({ ...whole, extra: [] }), /^extra/],
    ['without its memories', (whole) => ({ ...whole, memories: undefined }), /^memories: missing/],
    ['with a memory twice', changed('memories', {}), /^memories: two items/],
    [
      'with a broken memory',
      changed('memories', { statements: [{ kind: 'allergy' }] }),
      /^memories\[\d+\]\.statements\[0\]/,
    ],
    ['with a NUL in a metric', changed('observations', { metric: 'a\0' }), /^observations\[\d+\]\.metric/],
    ['with a reading of no import', changed('observations', { importIds: ['?'] }), /names an import/],
    ['with a schedule of seconds', changed('triggers', { when: { every: 'PT1S' } }), /^triggers\[2\]\.when/],
  ])('refuses a document that is %s, and keeps nothing', async (_name, spoil, cause) => {
    const { status, body, path } = await restore(spoil(document));
    expect([status, body.detail]).toEqual([400, expect.stringMatching(cause)]);
    expect((await clinic.send('GET', path)).status).toBe(404);
  });

  it("takes a Mem0 export as a person's dated, redacted words, once, and never as a record", async () => {
    const person = await api.subject();
    expect(await person.post('imports', MEM0)).toMatchObject({ format: 'mem0', accepted: 3 });
    expect(await person.post('imports', MEM0.results)).toMatchObject({ accepted: 0, duplicates: 3 });
    expect(await person.get('profile')).toMatchObject({
      allergies: [{ authority: 'inferred', validFrom: '2025-01-02T18:00:00.123Z' }],
      medications: [{ text: expect.stringMatching(/metformin/i) }],
    });
    expect(JSON.stringify(await person.get('export'))).not.toContain('ZX9912345678');
    const others = [...MEM0.results, { id: 'd', memory: 'Has asthma', userId: 'ben' }];
    expect((await person.send('POST', 'imports', others)).status).toBe(422);
  });

  it('routes the users of a Mem0 export to subjects of their own', async () => {
    const users = ['kim', 'lee'].map((userId) => ({
      id: userId,
      memory: `Owns a boat called ${userId}fisher`,
      userId,
    }));
    await clinic.call('POST', '/v1/imports?enrol=true&timeZone=UTC&locale=en', users);
    const subjects = (await clinic.call('GET', '/v1/subjects')).items.filter(
      ({ identifiers }) => identifiers?.[0].authority === 'mem0',
    );
    const held = [];
    for (const { id, identifiers } of subjects) {
      const { items } = await clinic.call('GET', `/v1/subjects/${encodeURIComponent(id)}/memories?layer=L4`);
      held.push([identifiers[0].value, ...items.map(({ text }) => text)]);
    }
    expect(held.sort()).toEqual(users.map(({ userId, memory }) => [userId, memory]));
  });

  it("keeps an Anamnesis memory's reasoning, authority, trust and decay", async () => {
    const agent = await api.subject({ kind: 'agent' });
    const memory = (id, content, more) => ({
      id,
      content,
      authority: 'explicit',
      created_at: '2025-01-01T00:00:00+00:00',
      ...more,
    });
    const memories = [
      memory('1', 'Invoices go out monthly.', { status: 'superseded', superseded_by: '2' }),
      memory('2', 'Invoices go out weekly.', {
        ...{ reasoning: 'Cash flow was tight.', authority: 'system', confidence: 0.95, weight: 2 },
        ...{
          created_at: '2025-02-01T00:00:00+00:00',
          decay_condition: 'when:unaccessed:60d',
          last_accessed_at: new Date(),
        },
      }),
    ];
    const backup = { version: '1.0', exported_at: new Date(), banks: [{ config: { name: 'billing' }, memories }] };
    expect(await agent.post('imports', backup)).toMatchObject({ format: 'anamnesis', accepted: 2 });
    expect(await agent.post('imports', backup)).toMatchObject({ accepted: 0 });
    expect((await agent.get('profile?asOf=2025-01-15')).notes).toMatchObject([{ text: 'Invoices go out monthly.' }]);
    const kept = { reasoning: 'Cash flow was tight.', authority: 'system', trust: 0.95, priority: { value: 0.2 } };
    expect((await agent.get('profile?asOf=2025-02-01')).notes).toMatchObject([
      { ...kept, trust: expect.closeTo(0.95, 2) },
    ]);
    expect((await agent.get('profile')).notes).toMatchObject([{ decay: { type: 'when-unused', duration: 'P60D' } }]);
  });
}
