import { taskNameOf } from '@carethread/contracts';
import type { Database } from '../database/database';
import type { Session } from '../tables/session';
import { unlearnSubject } from '../tasks/unlearn';
import { keepEntry, newEntry, subjectDigestOf } from './entry';
import { LegalHolds } from './legal-holds';

const COUNTED = ['memories', 'triggers', 'notifications', 'recalls', 'inputs'] as const;

async function countsOf(db: Database, subjectId: string): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const table of COUNTED) {
    const { total } = await db
      .selectFrom(table)
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .where('subject_id', '=', subjectId)
      .executeTakeFirstOrThrow();
    counts[table] = total;
  }
  return counts;
}

/** Needs the subject's lock. Its row holds its key, and every other row of its cascades from that one. */
export async function eraseSubject({ db, owner, master, subject }: Session) {
  const { tenant_id: tenantId, subject_id: subjectId } = owner;
  const isTask = taskNameOf(subject) !== undefined;
  const holds = new LegalHolds(db, master, tenantId, subjectId);
  await holds.requireNone();
  if (isTask) await holds.requireNoneOnCases();
  else await unlearnSubject(db, subjectId);
  const entry = newEntry({
    scope: 'subject',
    cause: 'request',
    tenantId,
    subjectId,
    subjectDigest: subjectDigestOf(master, tenantId, subject.id),
    counts: await countsOf(db, subjectId),
  });
  await db.deleteFrom('subjects').where('id', '=', subjectId).execute();
  await keepEntry(db, entry);
  return entry;
}
