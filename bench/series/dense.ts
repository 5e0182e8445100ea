// Stores two million readings as an import does, then times the product's reads of them against a small series.
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { ImportedReading } from '@carethread/contracts';
import { EmbeddedDatabase, Store } from '@carethread/store';
import { seededRandom } from '../src/statistics/random';
import { interleave, p50, timed } from '../src/speed/timing';
import { type Call, withProduct } from './product';

const [LARGE, SMALL, BATCH, STEP_MS] = [2_000_000, 20_000, 10_000, 80_000];
const END = Date.UTC(2026, 0);
const random = seededRandom(7);

const batchOf = (fromEnd: number): ImportedReading[] =>
  Array.from({ length: BATCH }, (_, index) => {
    const original = { value: 55 + Math.floor(random() * 60), unit: '/min' };
    const effectiveAt = new Date(END - (fromEnd - index) * STEP_MS + 1000 * Math.floor(random() * 60)).toISOString();
    return { metric: 'heart-rate', ...original, original, effectiveAt, authority: 'device' };
  });

async function fill(folder: string, masterKey: Buffer): Promise<void> {
  const { database } = await EmbeddedDatabase.open(join(folder, 'postgres'));
  const store = new Store(database, { masterKey, producer: 'bench' });
  const { id: tenantId } = await database.selectFrom('tenants').select('id').executeTakeFirstOrThrow();
  await store.verify();
  for (const [externalId, count] of Object.entries({ small: SMALL, large: LARGE })) {
    const [importId, before, times] = [randomUUID(), process.memoryUsage.rss(), [] as number[]];
    let peak = before;
    for (let left = count; left > 0; left -= BATCH) {
      const batch = batchOf(left);
      const add = () =>
        store.change({ tenantId, externalId }, (scope) => scope.observations.addImported(importId, batch));
      times.push((await timed(add)).ms);
      peak = Math.max(peak, process.memoryUsage.rss());
    }
    const tenth = Math.ceil(times.length / 10);
    console.log(
      `${count} readings: ${(times.reduce((a, b) => a + b) / 1000).toFixed(1)} s, ${((peak - before) / 1e6).toFixed(0)} MB more memory; ` +
        `the last tenth took ${(p50(times.slice(-tenth)) / p50(times.slice(0, tenth))).toFixed(2)} × the first`,
    );
  }
  const size = sql<{
    bytes: number;
  }>`select sum(pg_total_relation_size(relid))::float8 as bytes from pg_partition_tree('series_days')`;
  const [{ bytes } = { bytes: NaN }] = (await size.execute(database)).rows;
  console.log(`${(bytes / (LARGE + SMALL)).toFixed(1)} bytes a reading on disk`);
  await store.close();
}

const ask = (text: string) => JSON.stringify({ text, occurredAt: '2026-01-02T09:00:00Z' });
const READS: Record<string, [method: string, route: string, body?: string]> = {
  'a page': ['GET', 'observations?metric=heart-rate&cursor=15000'],
  'a year of summaries': ['GET', 'series/heart-rate/days?from=2025-01-01&limit=1000'],
  'a reply about one day': ['POST', 'messages', ask('What was my heart rate on 20 December?')],
  'a reply about all time': ['POST', 'messages', ask('What is my average heart rate?')],
};

async function read(call: Call): Promise<void> {
  for (const [name, [method, route, body]] of Object.entries(READS)) {
    const of = (subject: string) => async () =>
      (await timed(() => call(method, `/v1/subjects/${subject}/${route}`, body))).ms;
    const times = await interleave([1, 2, 3, 4, 5], { small: of('small'), large: of('large') });
    const [small, large] = [p50(times.small), p50(times.large)];
    console.log(`${name}: ${small.toFixed(0)} ms, then ${large.toFixed(0)} ms, ratio ${(large / small).toFixed(1)}`);
  }
}

const [folder, masterKey] = [mkdtempSync(join(tmpdir(), 'carethread-bench-')), randomBytes(32)];
process.env['CARETHREAD_MASTER_KEY'] = masterKey.toString('base64');
try {
  await withProduct(folder, false, async (call) => {
    for (const id of ['small', 'large'])
      await call('PUT', `/v1/subjects/${id}`, JSON.stringify({ timeZone: 'America/New_York', locale: 'en-US' }));
  });
  await fill(folder, masterKey);
  await withProduct(folder, false, read);
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
