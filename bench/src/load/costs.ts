import { sql } from 'kysely';
import { fixed, type Report } from '../report/report';
import { inCrowd } from '../rig/crowd';
import type { Stack } from '../rig/stack';
import type { Site } from './site';
import { cpuDuring, megabytesOf } from './usage';
import { BACKLOG_READINGS, CALLERS, times } from './workload';

async function bytesIn({ database }: Stack) {
  const { rows } = await sql<{ stored: number; logged: number }>`
    select pg_database_size(current_database()) as stored, (pg_current_wal_lsn() - '0/0')::bigint as logged`.execute(
    database,
  );
  return rows[0] as (typeof rows)[number];
}

async function costOf(stack: Stack, count: number, write: () => Promise<unknown>) {
  const before = await bytesIn(stack);
  const { cpu, totalMs } = await cpuDuring(stack, () => inCrowd(CALLERS, times(count), write));
  const after = await bytesIn(stack);
  const kilobytes = (part: keyof typeof after) => fixed((after[part] - before[part]) / count / 1000, 1);
  return {
    msOf: (name: string) => fixed((cpu.get(name) ?? NaN) / count, 1),
    totalMs: fixed(totalMs / count, 1),
    stored: kilobytes('stored'),
    logged: kilobytes('logged'),
  };
}

/** What one write of each kind costs each process on a busy stack. Sizing starts from these. */
export async function costs(site: Site): Promise<Report> {
  await site.populate();
  const { stack, workload, options } = site;
  const count = Math.ceil(options.writes / 4);
  await inCrowd(CALLERS, times(count), () => workload.message());
  const kinds = [
    await costOf(stack, count, () => workload.message()),
    await costOf(stack, 2 * count, () => workload.readings()),
    await costOf(stack, count, () => workload.readings(BACKLOG_READINGS)),
    await costOf(stack, Math.ceil(count / 5), () => workload.window()),
  ];
  const { processes, servers } = stack.manifest;
  const rows = [
    ['', 'A message', 'One reading', `A batch of ${BACKLOG_READINGS}`, 'A window', 'Resident, MB'],
    ...Object.entries({ ...processes, ...servers }).map(([name, { pid }]) => [
      `${name}, ms of CPU`,
      ...kinds.map(({ msOf }) => msOf(name)),
      name in processes ? fixed(megabytesOf(pid), 0) : '',
    ]),
    ['All, ms of CPU', ...kinds.map(({ totalMs }) => totalMs), ''],
    ['Growth of the database, kB', ...kinds.map(({ stored }) => stored), ''],
    ['Write-ahead log, kB', ...kinds.map(({ logged }) => logged), ''],
  ];
  return { tables: [{ title: `The cost of a write (${site.population.people.length} subjects)`, rows }], targets: [] };
}
