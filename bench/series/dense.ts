// Stores two million readings as an import does, then times the product's reads of them against a small series.
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { ImportedReading } from '@carethread/contracts';
import { readDays, readThinned } from '@carethread/runtime';
import { EmbeddedDatabase, Store } from '@carethread/store';
import type { SubjectScope } from '@carethread/store';
import { seededRandom } from '../src/statistics/random';
import { interleave, p50 } from '../src/speed/timing';

const [LARGE, SMALL, BATCH, STEP_MS] = [2_000_000, 20_000, 10_000, 80_000];
const END = Date.UTC(2026, 0);
const random = seededRandom(7);

const batchOf = (fromEnd: number): ImportedReading[] =>
  Array.from({ length: BATCH }, (_, index) => {
    const original = { value: 55 + Math.floor(random() * 60), unit: '/min' };
    const effectiveAt = new Date(END - (fromEnd - index) * STEP_MS + 1000 * Math.floor(random() * 60)).toISOString();
    return { metric: 'heart-rate', ...original, original, effectiveAt, authority: 'device' };
  });

/** PGlite runs in this process, so its processor time is the whole cost, whatever else the machine is doing. */
async function cost(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function fill(store: Store, tenantId: string): Promise<void> {
  for (const [externalId, count] of Object.entries({ small: SMALL, large: LARGE })) {
    await store.subjects.put(tenantId, { id: externalId, kind: 'person', timeZone: 'America/New_York', locale: 'en' });
    const [importId, before, times] = [randomUUID(), process.memoryUsage.rss(), [] as number[]];
    let peak = before;
    for (let left = count; left > 0; left -= BATCH) {
      const batch = batchOf(left);
      const add = () =>
        store.change({ tenantId, externalId }, (scope) => scope.observations.addImported(importId, batch));
      times.push(await cost(add));
      peak = Math.max(peak, process.memoryUsage.rss());
    }
    const tenth = Math.ceil(times.length / 10);
    console.log(
      `${count} readings: ${(times.reduce((a, b) => a + b) / 1000).toFixed(1)} s, ${((peak - before) / 1e6).toFixed(0)} MB more memory; ` +
        `the last tenth took ${(p50(times.slice(-tenth)) / p50(times.slice(0, tenth))).toFixed(2)} × the first`,
    );
  }
}

const to = new Date(END).toISOString();
const READS: Record<string, (scope: SubjectScope) => Promise<unknown>> = {
  'a page': ({ observations }) => observations.page('heart-rate', {}, { limit: 100, cursor: '15000' }),
  'a year of summaries': (scope) => readDays(scope, 'heart-rate', { from: '2025-01-01T00:00:00.000Z' }),
  'all time, as a reply reads it': (scope) => readThinned(scope, 'heart-rate', { to }),
};

async function read(store: Store, tenantId: string): Promise<void> {
  for (const [name, use] of Object.entries(READS)) {
    const of = (externalId: string) => () => cost(() => store.read({ tenantId, externalId }, use));
    const times = await interleave([1, 2, 3], { small: of('small'), large: of('large') });
    const [small, large] = [p50(times.small), p50(times.large)];
    console.log(`${name}: ${small.toFixed(0)} ms, then ${large.toFixed(0)} ms, ratio ${(large / small).toFixed(1)}`);
  }
}

const folder = mkdtempSync(join(tmpdir(), 'carethread-bench-'));
const { database } = await EmbeddedDatabase.open(join(folder, 'postgres'));
const store = new Store(database, { masterKey: randomBytes(32), producer: 'bench' });
try {
  await store.migrate();
  const { id: tenantId } = await store.tenants.create('clinic');
  await fill(store, tenantId);
  const size = sql<{
    bytes: number;
  }>`select sum(pg_total_relation_size(relid))::float8 as bytes from pg_partition_tree('series_days')`;
  const [{ bytes } = { bytes: NaN }] = (await size.execute(database)).rows;
  console.log(`${(bytes / (LARGE + SMALL)).toFixed(1)} bytes a reading on disk`);
  await read(store, tenantId);
} finally {
  await store.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
