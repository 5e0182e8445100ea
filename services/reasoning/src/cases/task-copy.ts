import { isDeepStrictEqual } from 'node:util';
import { MOST_CASES } from '@carethread/cases';
import type { Instant, TaskBody } from '@carethread/contracts';
import type { TaskScope } from '@carethread/store';
import { answererFor } from './answerers';
import type { Answerer } from './answerers';
import { PrivateOutcomes } from './private-outcomes';

/** Unpacked and indexed, a case takes about this many times its stored size. */
const GROWTH = 4;

/** A process's decrypted copy of a task's verified cases and its procedure. It fetches only what is new. */
export class TaskCopy {
  readonly answerer: Answerer;
  /** Labels are nobody's own, so a task that has them needs none. */
  readonly privateOutcomes?: PrivateOutcomes;
  /** Of the procedure that it follows, if any. */
  revision?: number;
  private readonly epoch: number;
  private readonly task: TaskBody;
  private upTo?: number;
  private lapsesAt?: Instant;
  private readonly sizes = { cases: 1, fitted: 0 };

  constructor({ task, state }: TaskScope) {
    this.answerer = answererFor(task);
    if (!task.labels) this.privateOutcomes = new PrivateOutcomes();
    this.task = task;
    this.epoch = state.epoch;
  }

  get bytes(): number {
    return GROWTH * (this.sizes.cases + this.sizes.fitted);
  }

  /** False once a case has been erased, corrected or withheld, since a copy only grows. */
  holdsFor({ task, state }: TaskScope): boolean {
    const hasLapsed = this.lapsesAt !== undefined && this.lapsesAt <= new Date().toISOString();
    const keepsProcedure = state.isFitted || this.revision === undefined;
    return state.epoch === this.epoch && isDeepStrictEqual(task, this.task) && !hasLapsed && keepsProcedure;
  }

  /** Takes in a page of what is new. True once nothing is left. */
  async catchUp({ state, cases, procedure }: TaskScope): Promise<boolean> {
    const lessons = await cases.lessonsAfter(this.upTo ?? (await cases.changeBeforeLast(MOST_CASES)));
    for (const lesson of lessons.cases) {
      this.answerer.learn(lesson);
      this.privateOutcomes?.learn(lesson);
      this.sizes.cases += lesson.features.length;
    }
    this.upTo = lessons.upTo;
    [this.lapsesAt] = [this.lapsesAt, lessons.lapsesAt].sort();
    if (lessons.upTo < state.lastChange) return false;
    if (!state.isFitted || state.revision === this.revision) return true;
    // It may have been destroyed since the state was read, which the next look will show.
    const fitted = await procedure.fitted();
    if (!fitted) return false;
    this.answerer.follow(fitted);
    [this.revision, this.sizes.fitted] = [state.revision, fitted.length];
    return true;
  }
}
