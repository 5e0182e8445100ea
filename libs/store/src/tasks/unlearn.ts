// Taking cases back out of what their tasks have learned, in the transaction that erases or withholds them.
import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import type { Database } from '../database/database';
import { Mailbox } from '../tables/mailbox';

/** Long enough for a run of erasures or corrections to share one window. */
const RELEARN_AFTER_MS = 2000;

/** Every way to run has the gateway's relay, and it looks at the outbox unasked. */
export const mailboxOf = (db: Database, owner: { tenant_id: string; subject_id: string }) =>
  new Mailbox({ db, owner }, 'gateway');

/** Asks for a window shortly. With `destroy`, the fitted procedure goes at once, and every process drops its copy. */
export async function relearn(db: Database, tasks: Expression<SqlBool>, { destroy }: { destroy: boolean }) {
  const dueAt = new Date(Date.now() + RELEARN_AFTER_MS).toISOString();
  const rows = await db
    .updateTable('tasks')
    .set({ due_at: dueAt, stale_since: null, unlearned: sql`unlearned + 1` })
    .$if(destroy, (update) => update.set({ epoch: sql`epoch + 1`, recipe: null, fitted: null, lapses_at: null }))
    .where(tasks)
    .returning(['tenant_id', 'subject_id'])
    .execute();
  for (const owner of rows) await mailboxOf(db, owner).emit('revision.requested', { dueAt });
}

async function unlearn(db: Database, cases: Expression<SqlBool>): Promise<void> {
  // Whether a case has been verified can be known only under its task's lock.
  const locked = await sql`select subject_id from tasks where subject_id in (select task_id from cases where ${cases})
    order by subject_id for no key update`.execute(db);
  if (locked.rows.length === 0) return;
  const taught = sql<boolean>`subject_id in (select task_id from cases where change is not null and ${cases})`;
  await relearn(db, taught, { destroy: true });
}

/** For an erasure or a change of consent. Needs the subject's lock. */
export const unlearnSubject = (db: Database, subjectId: string) => unlearn(db, sql`cases.subject_id = ${subjectId}`);

/** For a change in how the tenant reads all its subjects' consents. */
export const unlearnEverySubject = (db: Database) => unlearn(db, sql`cases.subject_id <> task_id`);

/** Needs the subject's lock. Returns how many there were. */
export async function eraseCases(db: Database, subjectId: string, ids: string[]): Promise<number> {
  if (ids.length === 0) return 0;
  const chosen = sql<boolean>`cases.subject_id = ${subjectId} and cases.id = any (${ids}::uuid[])`;
  await unlearn(db, chosen);
  return (await db.deleteFrom('cases').where(chosen).returning('id').execute()).length;
}
