// A subject's cases go with it when it is moved, and join the task of the same name there, now or once it is made.
import { sql } from 'kysely';
import { subjectIdOfTask, taskNameOf } from '@carethread/contracts';
import type { CaseContent, CaseVerdict, ExportedCase } from '@carethread/contracts';
import type { Database } from '../database/database';
import type { Session } from '../tables/session';
import { ARRIVING_MARK, isMarked } from '../tables/subjects';
import { LARGE_CONTENT_BYTES } from './case-steps';
import type { StoredAnswer } from './cases';
import { mailboxOf } from './unlearn';

/** Oldest first. */
export async function exportCases({ db, owner, cipher }: Session): Promise<ExportedCase[]> {
  const rows = await db
    .selectFrom('cases')
    .leftJoin('subjects as task', 'task.id', 'task_id')
    .select(['cases.id', 'name', 'awaits', 'external_id', 'received_at', 'content', 'answer', 'verdict'])
    .where('subject_id', '=', owner.subject_id)
    .where('admitted', '=', true)
    .orderBy('seq')
    .execute();
  return rows.map((row) => {
    const stored = row.answer && cipher.open<StoredAnswer>(row.answer);
    return {
      memoryId: row.id,
      task: row.awaits ?? (taskNameOf({ id: row.external_id ?? '' }) as string),
      id: row.name,
      receivedAt: row.received_at.toISOString(),
      content: cipher.open<CaseContent>(row.content),
      answer: stored ? { answer: stored.answer, confidence: stored.confidence, evidence: stored.evidence } : undefined,
      verdict: row.verdict ? cipher.open<CaseVerdict>(row.verdict) : undefined,
    };
  });
}

export async function addCases({ db, owner, cipher }: Session, items: ExportedCase[]): Promise<void> {
  for (const { memoryId, task, id, receivedAt, content, answer, verdict } of items) {
    await db
      .insertInto('cases')
      .values({
        ...{ ...owner, id: memoryId, awaits: task, name: id, admitted: true, received_at: receivedAt },
        content: cipher.sealCompact(content, LARGE_CONTENT_BYTES),
        answer: answer
          ? cipher.seal({ answer: answer.answer, confidence: answer.confidence, evidence: answer.evidence })
          : null,
        verdict: verdict ? cipher.seal(verdict) : null,
      })
      .execute();
  }
}

/** Hands the task, if it exists, the cases that await it and whose ids it does not have. Perception then encodes them. */
export async function adoptCases(db: Database, tenantId: string, taskName: string): Promise<void> {
  const task = await db
    .selectFrom('tasks')
    .innerJoin('subjects', 'subjects.id', 'subject_id')
    .select('subject_id')
    .where('external_id', '=', subjectIdOfTask(taskName))
    .forNoKeyUpdate('tasks')
    .executeTakeFirst();
  if (!task) return;
  const waiting = await db
    .selectFrom('cases')
    .innerJoin('subjects', 'subjects.id', 'subject_id')
    .select(['subject_id', 'cases.id', 'name'])
    .where('awaits', '=', taskName)
    .where(isMarked(ARRIVING_MARK), '=', false)
    .orderBy('seq')
    .execute();
  const mailbox = mailboxOf(db, { tenant_id: tenantId, subject_id: task.subject_id });
  for (const { subject_id, id, name } of waiting) {
    const adopted = await db
      .updateTable('cases')
      .set({ task_id: task.subject_id, awaits: null, step: 'received' })
      .where('subject_id', '=', subject_id)
      .where('id', '=', id)
      .where(
        sql<boolean>`not exists (select from cases where task_id = ${task.subject_id} and (name = ${name} or id = ${id}))`,
      )
      .returning('id')
      .execute();
    if (adopted.length > 0) await mailbox.emit('case.received', { caseId: id });
  }
}

/** After a backup is restored: the event that a case was waiting for may have been on the broker. */
export async function restartCases(db: Database): Promise<void> {
  const rows = await db
    .selectFrom('cases')
    .select(['tenant_id', 'task_id', 'id', 'step'])
    .where('step', 'is not', null)
    .execute();
  for (const { tenant_id, task_id, id, step } of rows) {
    if (task_id && step && step !== 'refused')
      await mailboxOf(db, { tenant_id, subject_id: task_id }).emit(`case.${step}`, { caseId: id });
  }
}
