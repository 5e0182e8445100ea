import { randomBytes, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { EmbeddedDatabase, Store, untilFresh } from '.';
import { CARRIED_TABLES, TABLES_LEFT_OUT } from './moving/tables';

const options = { masterKey: randomBytes(32), producer: 'test', embeddingModel: 'model-a' };
const episode = (text, id = randomUUID()) => ({
  id,
  layer: 'L4',
  text,
  validFrom: '2025-01-01T00:00:00.000Z',
  validTo: null,
});
let database, store, tenantId;

async function newSubject() {
  const name = { tenantId, externalId: randomUUID() };
  await store.subjects.put(tenantId, { id: name.externalId });
  return store.read(name, async ({ ref }) => ref);
}
const load = (ref, from = store) => from.read(ref, ({ memories }) => memories.load());
const write = (ref, change) => store.change(ref, async ({ memories }) => memories.write(await memories.load(), change));
const textsIn = async (ref, from) => (await load(ref, from)).set.all().map(({ text }) => text);

beforeAll(async () => {
  ({ database } = await EmbeddedDatabase.open());
  store = new Store(database, options);
  await expect(store.verify()).rejects.toThrow(/lacks migration/);
  await store.migrate();
  tenantId = (await store.tenants.create('clinic')).id;
});
afterAll(() => store.close());

it('migrates once, and refuses another master key', async () => {
  expect(await store.migrate()).toEqual([]);
  await expect(new Store(database, { ...options, masterKey: randomBytes(32) }).verify()).rejects.toThrow(/master key/);
});

it('goes on with a prepared statement after it has failed, in a transaction or outside one', async () => {
  const divide = (db, by) => sql`select 6 / ${by}::int as share /* prepared */`.execute(db);
  await expect(divide(database, 0)).rejects.toMatchObject({ code: '22012' });
  await expect(database.transaction().execute((db) => divide(db, 'x'))).rejects.toMatchObject({ code: '22P02' });
  expect((await divide(database, 2)).rows).toEqual([{ share: 3 }]);
});

it('handles an event once, and not at all if the handler fails', async () => {
  const event = { ...(await newSubject()), id: randomUUID() };
  const handle = (fail) =>
    store.handleOnce('test', event, async ({ memories, mailbox }) => {
      await memories.write(await memories.load(), { put: [episode('once')] });
      await mailbox.emit('memory.buffered', { memoryIds: [] });
      if (fail) throw new Error('failed');
    });
  await expect(handle(true)).rejects.toThrow('failed');
  expect([await textsIn(event), await store.deliveries.exchange([], [])]).toEqual([[], []]);
  await Promise.all([handle(), handle()]);
  expect([await textsIn(event), (await store.deliveries.exchange([], [])).length]).toEqual([['once'], 1]);
});

it('loads a history of several pages in order, once for loads that overlap', async () => {
  const [ref, other] = [await newSubject(), new Store(database, options)];
  const put = Array.from({ length: 620 }, (_, index) => episode(`turn ${index}`));
  await write(ref, { put });
  // These share one number, and lie across the first page's end.
  const vectors = new Map(put.slice(0, 130).map(({ id }) => [id, Float32Array.of(1, 0)]));
  await store.change(ref, async ({ memories }) => memories.attachVectors(await memories.load(), vectors));
  const [first, second] = await Promise.all([load(ref, other), load(ref, other)]);
  expect(first.set.all()).toEqual(put);
  expect(put.filter(({ id }) => first.set.vectorOf(id)).length).toBe(130);
  expect(second.set).toBe(first.set);
});

it("shows another process's cache each revision and erasure", async () => {
  const [ref, other] = [await newSubject(), new Store(database, options)];
  const [first, second] = [episode('first'), episode('second')];
  await write(ref, { put: [first, second] });
  expect(await textsIn(ref, other)).toEqual(['first', 'second']);
  await write(ref, { put: [{ ...first, text: 'revised' }] });
  expect(await textsIn(ref, other)).toEqual(['revised', 'second']);
  await write(ref, { put: [], erase: [first.id] });
  expect(await textsIn(ref, other)).toEqual(['second']);
  expect(await store.read(ref, ({ memories }) => memories.earlierRevisions())).toEqual([]);
});

it('makes a writer decide again when another got in between', async () => {
  const ref = await newSubject();
  const count = () =>
    untilFresh(async () => {
      const loaded = await load(ref);
      const put = [episode(String(loaded.set.size))];
      await store.change(ref, ({ memories }) => memories.write(loaded, { put }));
    });
  await Promise.all([count(), count(), count()]);
  expect(await textsIn(ref)).toEqual(['0', '1', '2']);
});

it('returns a vector only under the model that made it', async () => {
  const [ref, memory, vector] = [await newSubject(), episode('text'), Float32Array.of(0.6, -0.8)];
  await write(ref, { put: [memory], vectors: new Map([[memory.id, vector]]) });
  expect((await load(ref)).set.vectorOf(memory.id)).toEqual(vector);
  expect(
    (await load(ref, new Store(database, { ...options, embeddingModel: 'model-b' }))).set.vectorOf(memory.id),
  ).toBeUndefined();
  expect(await store.agenda.subjectsLackingVectors('model-b')).toContainEqual(ref);
  expect(await store.agenda.subjectsLackingVectors('model-a')).not.toContainEqual(ref);
});

/** Queues inputs that are named for their kind: `m1` is a live message, `b1` backfill and `c1` a consolidation. */
async function queueOf(names) {
  const ref = await newSubject();
  const ids = new Map(names.split(' ').map((name) => [name, randomUUID()]));
  const act = (use) =>
    store.change(ref, async ({ inputs }) => {
      await use(inputs);
      const running = [];
      for (const [name, id] of ids) if ((await inputs.peek(id)).status === 'running') running.push(name);
      return running.join(' ');
    });
  const first = await act(async (inputs) => {
    for (const [[kind], id] of ids)
      await inputs.enqueue(id, { request: { kind: kind === 'c' ? 'consolidation' : 'event', backfill: kind === 'b' } });
  });
  const settle = (name) => act(async (inputs) => inputs.settle({ ...(await inputs.open(ids.get(name))), outcome: {} }));
  return { first, settle, giveWay: (name) => act((inputs) => inputs.queue.giveWay(ids.get(name))) };
}

it.each([
  ['m1 m2 c1 m3', 'm1 m2 c1 m3', ['m1', 'm2', 'c1', 'm3', '']],
  ['b1 b2 m1 m2', 'm1 m2 b1 b2', ['b1 m1', 'b1 m2', 'b1', 'b2', '']],
  ['m1 b1 b2 m2', 'm1 b1 m2 b2', ['m1', 'b1 m2', 'm2', 'b2', '']],
  ['b1 c1 m1 m2', 'b1 m1 c1 m2', ['b1 m1', 'm1', 'c1', 'm2', '']],
])('of the inputs %s, settled as %s, runs %j', async (names, order, expected) => {
  const { first, settle } = await queueOf(names);
  const running = [first];
  for (const name of order.split(' ')) running.push(await settle(name));
  expect(running).toEqual(expected);
});

it('lets an input give way to the backfill that it overtook, and only to that', async () => {
  const { settle, giveWay } = await queueOf('b1 m1 m2');
  const running = [await giveWay('m1'), await settle('m2'), await settle('b1'), await giveWay('m1')];
  expect(running).toEqual(['b1 m2', 'b1', 'm1', 'm1']);
  expect((await store.backlogs()).inputs).toMatchObject([{ name: 'barrier', count: 1 }]);
});

it('prunes in batches, oldest first, and only what has expired', async () => {
  const marks = [12, 11, 10, 9, 7].map((days) => ({
    tenant_id: tenantId,
    consumer: 'pruned',
    event_id: randomUUID(),
    handled_at: new Date(Date.now() - days * 86_400_000),
  }));
  await database.insertInto('inbox').values(marks).execute();
  const prune = async () => [
    await store.agenda.prune(3),
    await database.selectFrom('inbox').selectAll().where('consumer', '=', 'pruned').orderBy('handled_at').execute(),
  ];
  expect([await prune(), await prune()]).toEqual([
    [true, marks.slice(3)],
    [false, marks.slice(4)],
  ]);
  expect(await store.topics.prune()).toBe(false);
});

it("carries each table of a subject's in its export, or says why not", async () => {
  const { rows } = await sql`select relname from pg_class join pg_attribute on attrelid = pg_class.oid
    where attname = 'subject_id' and relkind in ('r', 'p') and not relispartition`.execute(database);
  expect(rows.map(({ relname }) => relname).sort()).toEqual(
    Object.keys({ ...CARRIED_TABLES, ...TABLES_LEFT_OUT }).sort(),
  );
});

it('leaves no row of an export that broke off', async () => {
  const count = async () => (await sql`select id from subjects`.execute(database)).rows.length;
  const before = await count();
  async function* parts() {
    yield {
      list: 'memories',
      items: [{ ...episode('a'), sourceIds: [], revision: 1, recordedAt: '2025-01-01', earlierRevisions: [] }],
    };
    expect(await count()).toBe(before + 1);
    expect((await store.subjects.page(tenantId, { limit: 1000 })).items.filter(({ kind }) => kind)).toEqual([]);
    throw new Error('broke off');
  }
  await expect(store.arrivals.receive({ tenantId, externalId: 'new' }, parts())).rejects.toThrow('broke off');
  expect(await count()).toBe(before);
});

it.each([
  ['destroys a step that would put episodes back', { utterances: [], importStep: { erase: [] } }, 'gone'],
  ['destroys a step that had not begun', {}, 'gone'],
  ['keeps a step that alone knows what to erase', { importStep: { erase: ['episode'] } }, 'failed'],
])('undoing an import %s', async (_, { importStep, ...work }, left) => {
  await store.change(await newSubject(), async ({ imports, inputs }) => {
    const id = randomUUID();
    await imports.start({ id, name: id, status: 'applying', uploadId: randomUUID(), options: {} });
    const job = await imports.get(id);
    const step = importStep && { retire: [], restore: [], ...importStep };
    await inputs.save({ ...(await inputs.open(job.inputId)), ...work, importStep: step });
    await inputs.fail(job.inputId);
    await imports.beginUndo(job);
    expect((await inputs.peek(job.inputId))?.status ?? 'gone').toBe(left);
    expect(await imports.isStalled(await imports.get(id))).toBe(left === 'failed');
  });
});
