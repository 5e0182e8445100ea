import type { Task } from '@carethread/contracts';
import { Mailbox } from '../tables/mailbox';
import type { SubjectRef } from '../tables/session';
import { CaseSteps } from './case-steps';
import { Cases } from './cases';
import { versionsOf } from './references';
import type { ReferenceVersion } from './references';
import type { TaskSession, TaskState } from './session';
import { TaskProcedure } from './task-procedure';

export interface TaskOptions {
  producer: string;
  /** How long a task's cases must pause before it revises its procedure by itself. */
  reviseAfterMs?: number;
}

const REVISE_AFTER_MS = 60_000;

/** Everything stored about one task, within one transaction. */
export class TaskScope {
  readonly ref: SubjectRef;
  readonly task: TaskSession['task'];
  /** As the transaction found it. */
  readonly state: TaskState;
  readonly mailbox: Mailbox;
  readonly cases: Cases;
  readonly steps: CaseSteps;
  readonly procedure: TaskProcedure;

  constructor(
    private readonly session: TaskSession,
    { producer, reviseAfterMs = REVISE_AFTER_MS }: TaskOptions,
  ) {
    this.ref = { tenantId: session.owner.tenant_id, subjectId: session.owner.subject_id };
    this.task = session.task;
    this.state = session.state;
    this.mailbox = new Mailbox(session, producer);
    this.cases = new Cases(session);
    this.steps = new CaseSteps(session, this.mailbox, reviseAfterMs);
    this.procedure = new TaskProcedure(session, this.mailbox);
  }

  /** The tables that it looks things up in, as they now are. */
  references(): Promise<ReferenceVersion[]> {
    return versionsOf(this.session.db, this.task.references);
  }

  async shown(): Promise<Task> {
    const { isFitted, revision, dueAt } = this.state;
    return { ...this.task, ...(await this.cases.counts()), ...(isFitted && { revision }), dueAt };
  }
}
