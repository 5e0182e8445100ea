import { sql } from 'kysely';
import type { Database } from '../database/database';
import { asSystem } from '../database/transactions';

export interface Waiting {
  name: string;
  count: number;
  oldestSeconds: number;
}

/** What waits across all tenants: the outbox by producer, inputs by precedence, and the rest by table. */
export type Backlogs = Record<'outbox' | 'inputs' | 'deadLetters' | 'overdue', Waiting[]>;

const DUE_TIMES = { windows: 'due_at', triggers: 'next_at', worklist: 'next_at', webhook_calls: 'next_at' };

const waiting = (backlog: keyof Backlogs, name: string, since: string, rows: string) => `
  select '${backlog}' as backlog, ${name} as name, count(*) as count,
    coalesce(extract(epoch from now() - min(${since})), 0)::float8 as "oldestSeconds" from ${rows}`;

const QUERY = [
  // In one process the outbox is also the queue, where backfill is meant to wait.
  waiting('outbox', 'producer', `case when not backfill then (event ->> 'time')::timestamptz end`, 'outbox group by 2'),
  waiting('inputs', 'precedence', 'received_at', `inputs where status in ('queued', 'running') group by 2`),
  waiting('deadLetters', `'dead_letters'`, 'failed_at', 'dead_letters'),
  ...Object.entries(DUE_TIMES).map(([table, due]) =>
    waiting('overdue', `'${table}'`, due, `${table} where ${due} < now()`),
  ),
].join(' union all ');

export async function backlogsOf(database: Database): Promise<Backlogs> {
  const { rows } = await asSystem(database, (db) => sql.raw<Waiting & { backlog: keyof Backlogs }>(QUERY).execute(db));
  const backlogs: Backlogs = { outbox: [], inputs: [], deadLetters: [], overdue: [] };
  for (const { backlog, ...row } of rows) backlogs[backlog].push(row);
  return backlogs;
}
