import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Updateable } from 'kysely';
import type { CaseContent, CaseVerdict } from '@carethread/contracts';
import { withTheNext } from '../database/statements';
import { NoSuchSubjectError } from '../errors';
import type { Mailbox } from '../tables/mailbox';
import type { CaseRefusal, StoredAnswer, StoredCase } from './cases';
import { namedHolders, taskAsHolder } from './holders';
import type { Holder } from './holders';
import { afterChange } from './schedule';
import type { CaseStep, TaskTables } from './schema';
import type { TaskSession } from './session';
import { relearn } from './unlearn';

export const LARGE_CONTENT_BYTES = 4096;

const FAULT: CaseRefusal = { cause: 'fault', detail: 'the case could not be processed, and nothing of it was kept' };

type Columns = Updateable<TaskTables['cases']>;

/**
 * Moves a case through the services. Each move needs the task's lock, and is made only from the step at which the case was
 * read, so an event that is delivered again does nothing.
 */
export class CaseSteps {
  constructor(
    private readonly session: TaskSession,
    private readonly mailbox: Mailbox,
    private readonly quietMs: number,
  ) {}

  /** Throws `NoSuchSubjectError`. */
  async holderFor(subject: string | undefined): Promise<Holder> {
    if (subject === undefined) return taskAsHolder(this.session);
    const [holder] = await namedHolders(this.session, 'external_id', [subject]);
    if (!holder) throw new NoSuchSubjectError();
    return holder;
  }

  /** Returns the store's id for it, or nothing if the name is taken by a case that was not refused. */
  async receive(name: string, { id: subject_id, cipher }: Holder, content: CaseContent): Promise<string | undefined> {
    const { db, owner } = this.session;
    const { outcome } = content;
    const now = new Date().toISOString();
    const row = {
      id: randomUUID(),
      subject_id,
      step: 'received' as const,
      received_at: now,
      content: cipher.sealCompact(content, LARGE_CONTENT_BYTES),
      verdict: outcome === undefined ? null : cipher.seal({ outcome, verifiedAt: now } satisfies CaseVerdict),
    };
    const insert = () =>
      db
        .insertInto('cases')
        .values({ ...row, tenant_id: owner.tenant_id, task_id: owner.subject_id, name })
        .onConflict((conflict) => conflict.columns(['task_id', 'name']).doNothing())
        .returning('id')
        .executeTakeFirst();
    if (!(await insert()) && !((await this.dropRefused(name)) && (await insert()))) return undefined;
    await this.mailbox.emit('case.received', { caseId: row.id });
    return row.id;
  }

  /** Sends its event again, in case that was lost. */
  async nudge({ id, step }: StoredCase): Promise<void> {
    if (step && step !== 'refused') await this.mailbox.emit(`case.${step}`, { caseId: id });
  }

  encoded(found: StoredCase, features: Uint8Array): Promise<void> {
    const owesAnswer = !found.admitted && !found.verdict;
    const columns = { features: found.holder.cipher.encrypt(features) };
    return this.move(found, owesAnswer ? 'perceived' : lastStepOf(found), columns);
  }

  answered(found: StoredCase, answer: StoredAnswer): Promise<void> {
    return this.move(found, lastStepOf(found), { answer: found.holder.cipher.seal(answer) });
  }

  /** Its episode is in its subject's history. */
  remembered(found: StoredCase): Promise<void> {
    return this.move(found, null, {});
  }

  /** Read the case under the lock. One that names a subject has settled only once its episode says the same. */
  async verify(found: StoredCase, outcome: string): Promise<{ verdict: CaseVerdict; hasSettled: boolean }> {
    const { db, owner } = this.session;
    const { verdict: before, holder } = found;
    if (before?.outcome === outcome) {
      await this.nudge(found);
      return { verdict: before, hasSettled: !found.step };
    }
    const earlierOutcomes = before && [
      ...(before.earlierOutcomes ?? []),
      { outcome: before.outcome, verifiedAt: before.verifiedAt },
    ];
    const verdict: CaseVerdict = { outcome, verifiedAt: new Date().toISOString(), earlierOutcomes };
    const step = holder.subject === undefined ? null : 'completed';
    await this.update(found, { verdict: holder.cipher.seal(verdict), step, change: this.nextChange });
    await this.countChange();
    if (found.isTaught) await relearn(db, sql`subject_id = ${owner.subject_id}`, { destroy: true });
    if (step) await this.mailbox.emit('case.completed', { caseId: found.id });
    return { verdict, hasSettled: !step };
  }

  /** A new case keeps only the reason, for its sender. One that came with a moved subject leaves the task, and stays theirs. */
  async refuse(found: StoredCase, refusal = FAULT): Promise<void> {
    const { cipher } = found.holder;
    const wiped = { content: cipher.seal({}), features: null, answer: null, verdict: null };
    const columns: Columns = !found.admitted
      ? { ...wiped, step: 'refused', refusal: cipher.seal(refusal) }
      : { step: null, ...(found.step === 'received' && { task_id: null, awaits: this.session.task.id }) };
    if (await this.update(found, columns)) await this.mailbox.emit('case.settled', { caseId: found.id });
  }

  async dropRefused(name: string): Promise<boolean> {
    const { db, owner } = this.session;
    const rows = await db
      .deleteFrom('cases')
      .where('task_id', '=', owner.subject_id)
      .where('name', '=', name)
      .where('step', '=', 'refused')
      .returning('id')
      .execute();
    return rows.length > 0;
  }

  private async move(found: StoredCase, step: CaseStep | null, columns: Columns): Promise<void> {
    const teaches = !step && found.verdict !== undefined && !found.isTaught;
    const ending = { ...(!step && { admitted: true }), ...(teaches && { change: this.nextChange }) };
    if (!(await this.update(found, { ...columns, ...ending, step }))) return;
    if (teaches) await this.countChange();
    if (step) await this.mailbox.emit(`case.${step}`, { caseId: found.id });
    else await this.mailbox.emit('case.settled', { caseId: found.id, admitted: true });
  }

  private async update({ id, holder, step }: StoredCase, columns: Columns): Promise<boolean> {
    const rows = await this.session.db
      .updateTable('cases')
      .set(columns)
      .where('subject_id', '=', holder.id)
      .where('id', '=', id)
      .where('step', 'is not distinct from', step)
      .returning('id')
      .execute();
    return rows.length > 0;
  }

  private get nextChange(): number {
    return this.session.state.lastChange + 1;
  }

  private async countChange(): Promise<void> {
    const { db, owner, state } = this.session;
    const { unlearned, staleSince = null, dueAt = null } = afterChange(state, Date.now(), this.quietMs);
    await db
      .updateTable('tasks')
      .set({ last_change: this.nextChange, unlearned, stale_since: staleSince, due_at: dueAt })
      .where('subject_id', '=', owner.subject_id)
      .modifyEnd(withTheNext)
      .execute();
  }
}

/** Induction gives a case its episode, unless it names nobody or brought one with it. */
const lastStepOf = ({ holder, admitted }: StoredCase): CaseStep | null =>
  holder.subject === undefined || admitted ? null : 'completed';
