import { sql } from 'kysely';
import type { Instant } from '@carethread/contracts';
import type { Database } from '../database/database';
import { type Expiry, pruneBatch } from '../database/pruning';
import { asSystem } from '../database/transactions';
import type { SubjectRef } from './session';

export type Due = SubjectRef & { dueAt: Instant };

const REF = ['tenant_id as tenantId', 'subject_id as subjectId'] as const;
const SWEEP_LIMIT = 10_000;

const EXPIRIES: Expiry[] = [
  // Not to be remembered, and its caller never came back.
  {
    table: 'inputs',
    column: 'received_at',
    keptFor: '3 minutes',
    only: sql`transient and status in ('settled', 'failed')`,
  },
  // Refused, and its sender never came back for the reason.
  { table: 'cases', column: 'received_at', keptFor: '1 hour', only: sql`step = 'refused'` },
  // A day longer than the broker keeps an event.
  { table: 'inbox', column: 'handled_at', keptFor: '8 days' },
  // Malformed, so there is nothing to replay.
  { table: 'dead_letters', column: 'failed_at', keptFor: '30 days', only: sql`event is null` },
];

const toDue = ({ dueAt, ...ref }: SubjectRef & { dueAt: Date | null }): Due => ({
  ...ref,
  dueAt: (dueAt as Date).toISOString(),
});

/** What is due across all tenants. The timers are rebuilt from it, so Redis can be emptied at any time. */
export class Agenda {
  constructor(private readonly database: Database) {}

  async windowsDueBy(limit: Date, table: 'windows' | 'tasks' = 'windows'): Promise<Due[]> {
    const rows = await asSystem(this.database, (db) =>
      db
        .selectFrom(table)
        .select([...REF, 'due_at as dueAt'])
        .where('due_at', '<=', limit)
        .orderBy('due_at')
        .limit(SWEEP_LIMIT)
        .execute(),
    );
    return rows.map(toDue);
  }

  async dueBy(table: 'triggers' | 'worklist' | 'webhook_calls', limit: Date): Promise<Due[]> {
    const rows = await asSystem(this.database, (db) =>
      db
        .selectFrom(table)
        .select([...REF, 'next_at as dueAt'])
        .distinct()
        .where('next_at', '<=', limit)
        .orderBy('next_at')
        .limit(SWEEP_LIMIT)
        .execute(),
    );
    return rows.map(toDue);
  }

  subjectsLackingVectors(model: string): Promise<SubjectRef[]> {
    return asSystem(this.database, (db) =>
      db.selectFrom('memories').select(REF).distinct().where('embedding_model', 'is distinct from', model).execute(),
    );
  }

  /** Deletes a batch of each kind of row that has expired. True if more may be left. */
  async prune(batch?: number): Promise<boolean> {
    let more = false;
    for (const expiry of EXPIRIES) more = (await pruneBatch(this.database, expiry, batch)) || more;
    return more;
  }
}
