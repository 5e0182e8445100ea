import { sql } from 'kysely';
import type { Instant, WindowLog } from '@carethread/contracts';
import { withTheNext } from '../database/statements';
import type { Session } from './session';

export interface OpenWindow {
  /** Empty for memories of no task. */
  task: string;
  dueAt: Instant;
  pendingIds: string[];
}

/** What awaits consolidation, and the logs of past windows. A subject with nothing pending has no row. */
export class Windows {
  constructor(private readonly session: Session) {}

  async open(): Promise<OpenWindow[]> {
    const { db, owner } = this.session;
    const rows = await db
      .selectFrom('windows')
      .selectAll()
      .where('subject_id', '=', owner.subject_id)
      .orderBy('task')
      .execute();
    return rows.map((row) => ({ task: row.task, dueAt: row.due_at.toISOString(), pendingIds: row.pending_ids }));
  }

  /** Replaces the task's window; one with nothing pending is closed. */
  async save({ task, dueAt, pendingIds }: OpenWindow): Promise<void> {
    const { db, owner } = this.session;
    if (pendingIds.length === 0) {
      await db.deleteFrom('windows').where('subject_id', '=', owner.subject_id).where('task', '=', task).execute();
      return;
    }
    const state = { due_at: dueAt, pending_ids: sql<string[]>`${pendingIds}::text[]` };
    await db
      .insertInto('windows')
      .values({ ...owner, task, ...state })
      .onConflict((conflict) => conflict.columns(['subject_id', 'task']).doUpdateSet(state))
      .modifyEnd(withTheNext)
      .execute();
  }

  async record(window: WindowLog): Promise<void> {
    const { db, owner, cipher } = this.session;
    await db
      .insertInto('consolidations')
      .values({ ...owner, id: window.id, body: cipher.seal(window) })
      .execute();
  }

  async log(id: string): Promise<WindowLog | undefined> {
    const { db, owner, cipher } = this.session;
    const row = await db
      .selectFrom('consolidations')
      .select('body')
      .where('subject_id', '=', owner.subject_id)
      .where('id', '=', id)
      .executeTakeFirst();
    return row && this.shown(cipher.open<WindowLog>(row.body));
  }

  /** Newest first. */
  async logs(last?: number): Promise<WindowLog[]> {
    const { db, owner, cipher } = this.session;
    const all = db
      .selectFrom('consolidations')
      .select('body')
      .where('subject_id', '=', owner.subject_id)
      .orderBy('seq', 'desc');
    const rows = await (last === undefined ? all : all.limit(last)).execute();
    return rows.flatMap(({ body }) => this.shown(cipher.open<WindowLog>(body)) ?? []);
  }

  private shown(window: WindowLog): WindowLog | undefined {
    return this.session.veil ? this.session.veil.window(window) : window;
  }
}
