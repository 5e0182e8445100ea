import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy } from '@nestjs/common';
import { MOST_CASES } from '@carethread/cases';
import type { Instant } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { Lessons, ReferenceVersion, SubjectRef, TaskState } from '@carethread/store';
import { log } from '@carethread/telemetry';
import type { Order, Result } from './revise';
import { windowOf } from './task-window';
import type { Ending } from './task-window';

const THREAD = new URL('./revision-thread.js', import.meta.url);

/** A thread that needs more ends by itself, where it could otherwise take the process with it. */
const THREAD_LIMITS = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 };

/** An alarm may ring this much early. */
const EARLY_MS = 500;

const isDue = ({ requests, requestsMet, dueAt }: TaskState) =>
  requests > requestsMet || (dueAt !== undefined && Date.parse(dueAt) <= Date.now() + EARLY_MS);

/** Runs a task's windows: reads its verified cases, has a thread revise the procedure, and logs what came of it. */
@Injectable()
export class Reviser implements OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(@Inject(Store) private readonly store: Store) {}

  /** A window that is cut short stays due. */
  onModuleDestroy(): void {
    this.stopping.abort();
  }

  /** It starts again if a case was erased or corrected while it ran. */
  async runDue(ref: SubjectRef): Promise<void> {
    for (let done = false; !done && !this.stopping.signal.aborted;) done = await this.attempt(ref);
  }

  private async attempt(ref: SubjectRef): Promise<boolean> {
    const { task, state, previous, versions, first } = await this.store.tasks.read(ref, async (scope) => ({
      task: scope.task,
      state: scope.state,
      previous: await scope.procedure.recipe(),
      versions: await scope.references(),
      first: await scope.cases.changeBeforeLast(MOST_CASES),
    }));
    if (!isDue(state)) return true;
    if (state.isFitted && state.unlearned === 0) return this.record(ref, state, state.learned, 'unchanged');
    const { cases, lapsesAt } = await this.lessons(ref, first, state.lastChange);
    const references = await this.references(ref, versions);
    if (!references) return false;
    const ending = cases.length === 0 ? 'too-few' : await this.inThread(ref, { task, cases, references, previous });
    return this.stopping.signal.aborted || this.record(ref, state, cases.length, ending, lapsesAt);
  }

  private record(ref: SubjectRef, basis: TaskState, considered: number, ending: Ending, lapsesAt?: Instant) {
    const learned = typeof ending === 'string' ? undefined : { ...ending.learned, lapsesAt };
    const window = windowOf(basis, considered, ending);
    return this.store.tasks.change(ref, ({ procedure }) => procedure.record(basis, window, learned));
  }

  private async lessons(ref: SubjectRef, first: number, last: number): Promise<Lessons> {
    const all: Lessons = { cases: [], upTo: first };
    while (all.upTo < last) {
      const page = await this.store.tasks.read(ref, ({ cases }) => cases.lessonsAfter(all.upTo));
      all.cases.push(...page.cases);
      all.upTo = page.upTo;
      [all.lapsesAt] = [all.lapsesAt, page.lapsesAt].sort();
    }
    return all;
  }

  /** Undefined if one was replaced a moment ago. */
  private async references({ tenantId }: SubjectRef, versions: ReferenceVersion[]) {
    const references: Order['references'] = [];
    for (const version of versions) {
      const text = await this.store.references.textOf(tenantId, version);
      if (text === undefined) return undefined;
      references.push({ name: version.name, text });
    }
    return references;
  }

  /** A new thread each time, so that its memory is given back. */
  private async inThread({ subjectId }: SubjectRef, order: Order): Promise<Ending> {
    const { signal } = this.stopping;
    const thread = new Worker(THREAD, { workerData: order, resourceLimits: THREAD_LIMITS, execArgv: [] });
    try {
      const [result] = (await once(thread, 'message', { signal })) as [Result | undefined];
      return result ?? 'too-few';
    } catch (error) {
      if (!signal.aborted) log.error({ subjectId, error }, "a task's procedure could not be revised");
      return 'failed';
    } finally {
      await thread.terminate();
    }
  }
}
