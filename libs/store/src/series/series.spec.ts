import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { Migrator, sql } from 'kysely';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { standardise } from '@carethread/clinical';
import { dailyTotals, daySummaries } from '@carethread/memory';
import { EmbeddedDatabase, IdConflictError, Store } from '..';
import { Cipher, digestUnder } from '../crypto/cipher';
import { asSystem } from '../database/transactions';
import { foundation } from '../migrations/0001-foundation';

const masterKey = randomBytes(32);
const START = Date.parse('2024-12-29T08:00:00Z');
const at = (minutes) => new Date(START + minutes * 60_000).toISOString();
const reading = (value, minutes = 0, { unit = 'mg/dL', metric = 'glucose', ...more } = {}) => ({
  metric,
  ...standardise(metric, { value, unit }),
  original: { value, unit },
  effectiveAt: at(minutes),
  ...more,
});
const released = { tenantId: randomUUID(), subjectId: randomUUID() };
const OLD = [reading(101, 0, { id: 'mine' }), reading(102, 0, { id: 'derived' }), reading(30, 9, { id: 'wrong' })];
let database, store;

/** A database as the first release left it. */
async function release() {
  const up = async (db) => void (await sql.raw(foundation).execute(db));
  const provider = { getMigrations: async () => ({ '0001-foundation': { up } }) };
  await new Migrator({ db: database, provider }).migrateToLatest();
  const { cipher, wrapped } = new Cipher(masterKey).newKey();
  const owner = { tenant_id: released.tenantId, subject_id: released.subjectId };
  const insert = (table, values) => database.insertInto(table).values(values).execute();
  await insert('tenants', { id: owner.tenant_id, name: 'clinic' });
  const settings = cipher.seal({ id: 'old', timeZone: 'UTC' });
  await insert('subjects', {
    id: owner.subject_id,
    tenant_id: owner.tenant_id,
    external_id: 'old',
    wrapped_key: wrapped,
    settings,
  });
  for (const one of OLD) {
    const { id, metric, value, effectiveAt } = one;
    const columns = { id, metric, value, effective_at: effectiveAt, retracted: id === 'wrong', recorded_at: at(60) };
    await insert('observations', { ...owner, ...columns, body: cipher.seal(one) });
  }
  const digest = cipher.digester()('first');
  await insert('caller_ids', { ...owner, namespace: 'observation', id: 'mine', digest, input_id: randomUUID() });
}

/** A subject's observations, each call in a transaction of its own. */
const observationsOf = (address) =>
  new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...args) =>
          method === 'then' ? undefined : store.change(address, (scope) => scope.observations[method](...args)),
    },
  );

async function newSubject(timeZone = 'UTC', externalId = randomUUID()) {
  await store.subjects.put(released.tenantId, { id: externalId, timeZone });
  return { own: observationsOf({ tenantId: released.tenantId, externalId }), externalId };
}
const valuesIn = async (own) => (await own.series('glucose', {})).map(({ original }) => original.value);

beforeAll(async () => {
  ({ database } = await EmbeddedDatabase.open());
  await release();
  store = new Store(database, { masterKey, producer: 'test' });
  await store.migrate();
  await store.verify();
}, 120_000);
afterAll(() => store.close());

it("migrates the first release's rows whole, with their ids and claims", async () => {
  const own = observationsOf(released);
  expect(await own.all()).toEqual(OLD.map((one) => ({ ...one, retracted: one.id === 'wrong', recordedAt: at(60) })));
  expect(await own.add([reading(102), OLD[0]])).toEqual([]);
  const claim = (body) => store.change(released, ({ observations }) => observations.ids.claim([{ ...OLD[0], body }]));
  await claim('first');
  await expect(claim('second')).rejects.toThrow(IdConflictError);
  await own.correct('derived', { to: reading(120) });
  expect(await valuesIn(own)).toEqual([101, 120]);
});

it("shows a tenant none of another's days, through the table or a partition", async () => {
  const seen = (tenant, table) =>
    database.transaction().execute(async (db) => {
      await sql.raw(`set local role carethread_tenant; set local carethread.tenant = '${tenant}'`).execute(db);
      return (await sql.raw(`select 1 from ${table}`).execute(db)).rows.length;
    });
  for (const table of ['series_days', 'series_days_2024']) {
    expect(await seen(released.tenantId, table)).toBeGreaterThan(0);
    expect(await seen(randomUUID(), table)).toBe(0);
  }
});

const [v1, v2, v3] = [
  reading(90, 0, { ref: 'a#1' }),
  ...[95, 99].map((v) => reading(v, 0, { ref: 'a#1', corrects: true })),
];

it.each([
  [
    'an overlapping export',
    [
      [reading(90), reading(91, 5)],
      [reading(91, 5), reading(92, 10)],
    ],
    [90, 91, 92],
    [90, 91],
  ],
  ['another unit', [[reading(100)], [reading(5.6, 0, { unit: 'mmol/L' })]], [100], [100]],
  ['another unit and value', [[reading(100)], [reading(5.8, 0, { unit: 'mmol/L' })]], [100, 5.8], [100]],
  ['dropped seconds', [[reading(100, 0.5)], [reading(100)]], [100], [100]],
  ['distinct readings at one instant', [[reading(100), reading(101), reading(100, 0.5)]], [100, 101, 100], []],
  ['a correction', [[v1], [v2]], [95], [90]],
  ['a correction of the time', [[v1], [{ ...v2, effectiveAt: at(9000) }]], [95], [90]],
  ['a correction of a correction', [[v1], [v2], [v3]], [99], [95]],
  ['a correction sent twice', [[v1], [v2], [v2]], [95], [95]],
  ['a correction back', [[v1], [v2], [{ ...v1, corrects: true }]], [90], [95]],
  ['old files after a correction', [[v1], [v2], [v3], [v1, v2]], [99], [99]],
  ['a correction before its original', [[v2], [v1]], [95], [95]],
  ['a ref used again at another time', [[v1], [reading(120, 60, { ref: 'a#1' })]], [90, 120], [90]],
  ['a withdrawal of the whole', [[v1, reading(80, 1, { ref: 'ab' })], 'a'], [80], [90, 80]],
  ['an old file after a withdrawal', [[v1], 'a', [v1]], [], []],
])('imports %s, and undoes the last file', async (_, files, after, undone) => {
  const { own } = await newSubject();
  for (const [index, file] of files.entries())
    await (typeof file === 'string' ? own.withdrawRefs(`i${index}`, [file]) : own.addImported(`i${index}`, file));
  expect(await valuesIn(own)).toEqual(after);
  await own.undoImport(`i${files.length - 1}`);
  expect(await valuesIn(own)).toEqual(undone);
  for (const index of files.keys()) await own.undoImport(`i${index}`);
  expect(await own.all()).toEqual([]);
});

it('reports what a file corrected, and keeps what another file also brought', async () => {
  const { own } = await newSubject();
  await own.addImported('first', [v1, reading(70, 5)]);
  expect(await own.addImported('second', [v2, reading(70, 5)])).toMatchObject({
    accepted: 1,
    duplicates: 1,
    added: [],
    revised: [{ before: { value: 90 }, after: { value: 95, corrects: { value: 90 } } }],
  });
  await own.undoImport('first');
  expect(await valuesIn(own)).toEqual([95, 70]);
});

it('keeps a reading under its id when it is moved to another day, and erases every version', async () => {
  const { own } = await newSubject();
  const [{ id }] = await own.add([reading(300)]);
  await own.correct(id, { to: reading(130, 5000), reason: 'typo' });
  await own.correct(id, { to: reading(131, 5000) });
  expect(await own.add([reading(300)])).toEqual([]);
  expect((await own.history(id)).map(({ value, retracted }) => [value, retracted])).toEqual([
    [300, true],
    [130, true],
    [131, false],
  ]);
  await own.erase([id]);
  expect(await own.all()).toEqual([]);
});

it('pages, counts and summarises a dense series as if it were read whole, in any time zone', async () => {
  const { own, externalId } = await newSubject('Asia/Kolkata');
  const all = await own.add(Array.from({ length: 900 }, (_, n) => reading(50 + ((n * 37) % 200), n * 10)));
  const range = { from: at(705), to: at(8000) };
  const wanted = all.filter(({ effectiveAt }) => effectiveAt >= range.from && effectiveAt <= range.to);
  expect(await own.page('glucose', range, { limit: 200, cursor: '250' })).toEqual({
    total: wanted.length,
    items: wanted.toReversed().slice(250, 450),
    next: '450',
  });
  expect(await own.series('glucose', range, 150)).toEqual(wanted.slice(-150));
  expect(await own.metrics(range.to)).toEqual([{ metric: 'glucose', count: 801, lastAt: range.to }]);
  for (const timeZone of ['Asia/Kolkata', 'America/Denver']) {
    await newSubject(timeZone, externalId);
    const [thin, summarise] = [
      await own.overview('glucose', range),
      (one) => daySummaries(one, timeZone, () => ({ low: 70, high: 180 })),
    ];
    expect(thin.length).toBeLessThan(wanted.length / 2);
    expect(summarise(thin)).toEqual(summarise(wanted));
  }
});

it.each([
  [[4000, 7000], 7000],
  [[2000], 3000],
])('lets the largest of the totals %j and the sum of the parts stand', async (totals, expected) => {
  const { own } = await newSubject();
  const steps = { metric: 'steps', unit: 'steps' };
  await own.add(Array.from({ length: 30 }, (_, n) => reading(100, n, steps)));
  await own.addImported(
    'file',
    totals.map((total, n) => reading(total, n, { ...steps, dayTotal: true })),
  );
  expect(dailyTotals(await own.overview('steps', {}), 'UTC').map(({ value }) => value)).toEqual([expected]);
});

it('stores a batch with new ids once, however its repeats overtake it, and corrects it by id', async () => {
  const { own, externalId } = await newSubject();
  const one = reading(101, 0, { id: 'meter-1' });
  const claim = (body) =>
    store.change({ tenantId: released.tenantId, externalId }, ({ observations }) =>
      observations.ids.claim([{ ...one, body }]),
    );
  expect([await claim('first'), await claim('first')]).toEqual([true, false]);
  await expect(claim('second')).rejects.toThrow(IdConflictError);
  expect(await own.add([one], { idsAreNew: true })).toHaveLength(1);
  await own.correct('meter-1', { to: reading(120, 5000) });
  expect(await own.add([one], { idsAreNew: true })).toEqual([]);
  expect(await valuesIn(own)).toEqual([120]);
});

it("erases readings' ids with their subject, and with their tenant", async () => {
  const tenantId = randomUUID();
  await database.insertInto('tenants').values({ id: tenantId, name: 'leaving' }).execute();
  for (const externalId of ['ada', 'bo']) {
    await store.subjects.put(tenantId, { id: externalId, timeZone: 'UTC' });
    await observationsOf({ tenantId, externalId }).add([reading(101, 0, { id: externalId })]);
  }
  const left = () => database.selectFrom('reading_ids').select('id').where('tenant_id', '=', tenantId).execute();
  await store.subjects.erase({ tenantId, externalId: 'ada' });
  expect(await left()).toEqual([{ id: 'bo' }]);
  await asSystem(database, (db) => db.deleteFrom('tenants').where('id', '=', tenantId).execute());
  expect(await left()).toEqual([]);
});

it.each([
  [{ value: 5.6, id: 'a', context: undefined, Unit: '"', 2: true }, '{"2":true,"Unit":"\\"","id":"a","value":5.6}'],
  [{ b: { d: null, c: [1] }, a: new Date(0) }, '{"a":"1970-01-01T00:00:00.000Z","b":{"c":[1],"d":null}}'],
])('digests a body as the first release did: %j', (body, json) => {
  expect(digestUnder(masterKey, body)).toBe(createHmac('sha256', masterKey).update(json).digest('hex').slice(0, 32));
});
