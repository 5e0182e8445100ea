// Batches of readings through the product, against bare inserts into the same PostgreSQL. Usage: [cluster]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, sql } from 'kysely';
import { connectDatabase, EmbeddedDatabase } from '@carethread/store';
import { interleave, p50, timed } from '../src/speed/timing';
import { type Call, databaseUrlIn, withProduct } from './product';

const [BATCH, ROWS_PER_STATEMENT, WARM_UPS, ROUNDS, GOAL] = [10_000, 1000, 2, 7, 0.25];
const SETTINGS = JSON.stringify({ timeZone: 'Europe/London', locale: 'en-GB' });

type Database = ReturnType<typeof connectDatabase>;

const batchOf = (round: number, named: boolean) =>
  Array.from({ length: BATCH }, (_, index) => ({
    ...(named && { id: `reading-${round}-${index}` }),
    metric: 'glucose',
    value: 90 + ((index * 7) % 80),
    unit: 'mg/dL',
    effectiveAt: new Date(Date.UTC(2024, 0) + (round * BATCH + index) * 300_000).toISOString(),
  }));

/** No foreign key, encryption or row security; and no index but the key that a caller's ids need. */
async function bare(database: Database, round: number, named: boolean): Promise<number> {
  const rows = batchOf(round, named).map(({ id, ...item }) => ['subject', id ?? null, ...Object.values(item)]);
  const tuple = (row: number) => `(${[1, 2, 3, 4, 5, 6].map((column) => `$${row * 6 + column}`).join()})`;
  const tuples = Array.from({ length: ROWS_PER_STATEMENT }, (_, row) => tuple(row));
  const statement = `insert into ${named ? 'bare_named' : 'bare'} values ${tuples.join()}`;
  const insert = async (db: Database) => {
    for (let start = 0; start < BATCH; start += ROWS_PER_STATEMENT)
      await db.executeQuery(CompiledQuery.raw(statement, rows.slice(start, start + ROWS_PER_STATEMENT).flat()));
  };
  return (await timed(() => database.transaction().execute(insert))).ms;
}

async function through(call: Call, round: number, named: boolean): Promise<number> {
  const body = JSON.stringify({ items: batchOf(round, named) });
  const { ms, result } = await timed(() =>
    call('POST', `/v1/subjects/${named ? 'named' : 'plain'}/observations`, body),
  );
  if (!result.includes(`"accepted":${BATCH}`)) throw new Error(`the batch was answered with ${result}`);
  return ms;
}

/** The longest that another subject's request waits while a batch goes in. */
async function longestWait(call: Call, round: number): Promise<number> {
  const batch = through(call, round, false).then(() => true);
  let longest = 0;
  while (!(await Promise.race([batch, sleep(5, false)])))
    longest = Math.max(longest, (await timed(() => call('GET', '/v1/subjects/other/profile'))).ms);
  return longest;
}

async function measure(call: Call, database: Database): Promise<void> {
  const columns = 'subject text, id text, metric text, value float8, unit text, effective_at timestamptz';
  await sql
    .raw(`create table bare (${columns}); create table bare_named (${columns}, primary key (subject, id))`)
    .execute(database);
  const trigger = { when: { metric: 'glucose', op: '>', value: 250 }, then: { text: 'High' } };
  for (const subject of ['plain', 'named', 'other']) {
    await call('PUT', `/v1/subjects/${subject}`, SETTINGS);
    await call('POST', `/v1/subjects/${subject}/triggers`, JSON.stringify(trigger));
  }
  const arms = {
    bare: (round: number) => bare(database, round, false),
    product: (round: number) => through(call, round, false),
    bareNamed: (round: number) => bare(database, round, true),
    productNamed: (round: number) => through(call, round, true),
  };
  const rounds = Array.from({ length: WARM_UPS + ROUNDS }, (_, round) => round);
  await interleave(rounds.slice(0, WARM_UPS), arms);
  const times = await interleave(rounds.slice(WARM_UPS), arms);
  for (const [name, base, own] of [
    ['without ids', p50(times.bare), p50(times.product)],
    ['with ids', p50(times.bareNamed), p50(times.productNamed)],
  ] as const) {
    console.log(`${name}: bare ${base.toFixed(0)} ms, product ${own.toFixed(0)} ms, ratio ${(base / own).toFixed(2)}`);
    if (base / own < GOAL) process.exitCode = 1;
  }
  console.log(`longest wait of another request: ${(await longestWait(call, rounds.length)).toFixed(0)} ms`);
}

const cluster = process.argv.includes('cluster');
const folder = mkdtempSync(join(tmpdir(), 'carethread-bench-'));
await withProduct(folder, cluster, async (call) => {
  // PGlite admits one process, so there the bare inserts go to a second one on the same disk.
  const database = cluster
    ? connectDatabase(databaseUrlIn(folder))
    : (await EmbeddedDatabase.open(join(folder, 'bare'))).database;
  await measure(call, database).finally(() => database.destroy());
}).finally(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
