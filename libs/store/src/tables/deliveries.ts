import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { DomainEvent, Instant } from '@carethread/contracts';
import type { Database } from '../database/database';
import { prepared, withTheNext } from '../database/statements';
import { asSystem } from '../database/transactions';

export interface OutboxRow {
  seq: number;
  event: unknown;
}

export interface DeadLetter {
  id: string;
  consumer: string;
  /** Where it was read: a topic, partition and offset, or an outbox row. */
  origin: string;
  /** Absent if it was malformed: unknown bytes are not copied, as they could be anybody's text. */
  event?: DomainEvent;
  error: string;
  failedAt: Instant;
}

const BATCH = 500;

const listOf = (seqs: number[]) => sql`${`{${seqs.join()}}`}::text::bigint[]`;

/** The transports' side of the outbox, and the dead letters. Rows are found by being there, not by a cursor: commits come out of order. */
export class Deliveries {
  constructor(private readonly database: Database) {}

  /**
   * For the one process that delivers everything: deletes the rows that are `done`, and returns the next that are not
   * `busy`. Live rows and backfill each have their own room, so that neither hides the other.
   */
  exchange(done: number[], busy: number[], room = { live: BATCH, backfill: BATCH }): Promise<OutboxRow[]> {
    // The statement's own deletions do not show in what it reads.
    const next = (backfill: boolean, limit: number) =>
      sql`(select seq, event from outbox where backfill = ${backfill} and seq <> all(${listOf([...busy, ...done])})
        order by seq limit ${limit})`;
    const query = sql<OutboxRow>`with gone as (delete from outbox where seq = any(${listOf(done)}))
      select seq, event from (${next(false, room.live)} union all ${next(true, room.backfill)}) next order by seq ${prepared}`;
    return asSystem(this.database, async (db) => (await query.execute(db)).rows);
  }

  /** Sends a producer's oldest rows and deletes them. Replicas take turns, which keeps the order. True if more may wait. */
  relay(producer: string, send: (rows: OutboxRow[]) => Promise<void>): Promise<boolean> {
    // Every hop waits for the rows, so they come in one trip, and are deleted only afterwards. A crash that loses their
    // deletion only sends them again, so the commit need not wait for the disk.
    const takeTurn = sql`select set_config('synchronous_commit', 'off', true),
      pg_advisory_xact_lock(hashtext('outbox/' || ${producer})) ${prepared} ${withTheNext}`;
    const oldest = sql<OutboxRow>`select seq, event from outbox where producer = ${producer}
      order by seq limit ${sql.lit(BATCH)} ${prepared}`;
    return asSystem(this.database, async (db) => {
      await takeTurn.execute(db);
      const { rows } = await oldest.execute(db);
      if (rows.length === 0) return false;
      await send(rows);
      const sent = listOf(rows.map(({ seq }) => seq));
      await sql`delete from outbox where seq = any(${sent}) ${prepared} ${withTheNext}`.execute(db);
      return rows.length === BATCH;
    });
  }

  async bury({ event, ...letter }: Omit<DeadLetter, 'id' | 'failedAt'>): Promise<void> {
    await asSystem(this.database, (db) =>
      db
        .insertInto('dead_letters')
        .values({ ...letter, id: randomUUID(), event: event ? JSON.stringify(event) : null })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  async deadLetters(): Promise<DeadLetter[]> {
    const rows = await asSystem(this.database, (db) =>
      db.selectFrom('dead_letters').selectAll().orderBy('failed_at').execute(),
    );
    return rows.map(({ failed_at, event, ...row }) => ({
      ...row,
      event: (event ?? undefined) as DomainEvent | undefined,
      failedAt: failed_at.toISOString(),
    }));
  }

  async discard(id: string): Promise<void> {
    await asSystem(this.database, (db) => db.deleteFrom('dead_letters').where('id', '=', id).execute());
  }
}
