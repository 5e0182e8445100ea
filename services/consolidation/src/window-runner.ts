import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { Lexicon } from '@carethread/clinical';
import { isPattern } from '@carethread/contracts';
import type { DomainEvent, InputRequest, Instant, Memory, WindowLog } from '@carethread/contracts';
import { Embeddings } from '@carethread/runtime';
import { Store, untilFresh } from '@carethread/store';
import type { LoadedMemories, OpenInput, SubjectRef, SubjectScope } from '@carethread/store';
import { metrics } from '@carethread/telemetry';
import { observationsUpTo } from './observations';
import { type Consolidation, consolidate, undo, type WindowInput } from './window';

type Request = Extract<InputRequest, { kind: 'consolidation' }>;

interface Decision extends Consolidation {
  loaded: LoadedMemories;
  /** The buffered ids that it has dealt with. */
  consumed: ReadonlySet<string>;
  window: Omit<WindowLog, 'ranAt' | 'log'>;
}

/** Decides a window outside any transaction and commits it in one, so that a kill or a rerun loses nothing. */
@Injectable()
export class WindowRunner {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
    @Inject(Embeddings) private readonly embeddings: Embeddings,
  ) {}

  /** Runs the subject's windows whose time has come. */
  runDue(ref: SubjectRef): Promise<void> {
    return untilFresh(async () => {
      const now = new Date().toISOString();
      const open = await this.store.read(ref, ({ windows }) => windows.open());
      const ripe = open.filter(({ dueAt }) => dueAt <= now);
      const due = new Set(ripe.flatMap(({ pendingIds }) => pendingIds));
      if (due.size === 0) return;
      const decision = await this.decide(ref, now, 'schedule', () => Promise.resolve(due));
      const vectors = await this.vectorsFor(decision);
      await this.store.change(ref, async (scope) => {
        // Another run of the same window may have got there first.
        if (!(await consume(scope, due))) return;
        const window = await commit(scope, decision, vectors);
        await scope.mailbox.emit('memory.consolidated', { windowId: window.id });
        for (const { dueAt } of ripe) metrics.windowDelay.observe((Date.now() - Date.parse(dueAt)) / 1000);
      });
    });
  }

  /** Runs, rehearses or undoes a window now, for a caller who waits for the log. */
  runRequested(event: DomainEvent<'window.requested'>, input: OpenInput, request: Request): Promise<void> {
    return untilFresh(async () => {
      const { at, dryRun } = request;
      const decision = await (request.undo
        ? this.decideUndo(event, at, request.undo)
        : this.decide(event, at, dryRun ? 'dry-run' : 'request', (scope, loaded) => pendingBy(scope, loaded, at)));
      const vectors = dryRun ? undefined : await this.vectorsFor(decision);
      await this.store.handleOnce('consolidation', event, async (scope) => {
        if (!dryRun) await consume(scope, decision.consumed);
        const window = dryRun ? rehearsed(decision) : await commit(scope, decision, vectors);
        await scope.inputs.save({ ...input, outcome: { ...input.outcome, window } });
        await scope.mailbox.emit('memory.consolidated', { windowId: window.id, inputId: input.id });
      });
    });
  }

  private async decide(
    ref: SubjectRef,
    at: Instant,
    cause: WindowLog['cause'],
    pendingIn: (scope: SubjectScope, loaded: LoadedMemories) => Promise<ReadonlySet<string>>,
  ): Promise<Decision> {
    const { loaded, input, consumed } = await this.store.read(ref, async (scope) => {
      const { loaded, input } = await this.basisOf(scope, at);
      const consumed = await pendingIn(scope, loaded);
      return {
        loaded,
        consumed,
        input: { ...input, pendingIds: consumed, observations: await observationsUpTo(scope, at) },
      };
    });
    const considered = [...consumed].filter((id) => loaded.set.get(id)).length;
    return { ...consolidate(input), loaded, consumed, window: { id: input.id, at, cause, considered } };
  }

  private decideUndo(ref: SubjectRef, at: Instant, undoes: string): Promise<Decision> {
    return this.store.read(ref, async (scope) => {
      const { loaded, input } = await this.basisOf(scope, at);
      const undone = (await scope.windows.log(undoes)) as WindowLog;
      const earlier: Memory[] = [];
      for (const memory of undone.log.flatMap(({ memoryIds: [id = ''] }) => loaded.set.get(id) ?? []).filter(isPattern))
        for (const { revision, recordedAt, ...one } of await scope.memories.earlierRevisions(memory.id))
          earlier.push(one);
      const window = { id: input.id, at, cause: 'undo', undoes, considered: 0 } as const;
      return { ...undo(input, undone, earlier), loaded, consumed: new Set<string>(), window };
    });
  }

  private async basisOf({ subject, memories, shared }: SubjectScope, at: Instant) {
    const [loaded, demotions] = [await memories.load(), await shared.demotions()];
    const { lexicon } = this;
    const input: WindowInput = {
      id: randomUUID(),
      subject,
      lexicon,
      memories: loaded.set,
      demotions,
      at,
      observations: [],
      pendingIds: [],
    };
    return { loaded, input };
  }

  private vectorsFor({ put, loaded }: Decision): Promise<Map<string, Float32Array>> {
    return this.embeddings.vectorsFor(put.filter(({ id, text }) => loaded.set.get(id)?.text !== text));
  }
}

/** What a requested window deals with. What happened after its present waits for a later one. */
async function pendingBy(
  { windows }: SubjectScope,
  { set, stamps }: LoadedMemories,
  at: Instant,
): Promise<Set<string>> {
  const buffered = (await windows.open()).flatMap(({ pendingIds }) => pendingIds);
  // The events that buffer the newest memories travel apart from this request, and may not have arrived.
  const since = (await windows.logs(1))[0]?.ranAt ?? '';
  const newest = [...stamps].flatMap(([id, { recordedAt }]) => (recordedAt > since ? [id] : []));
  return new Set([...buffered, ...newest].filter((id) => (set.get(id)?.validFrom ?? at) <= at));
}

/** Takes ids out of the buffer, and leaves those that came meanwhile. False if none was there. */
async function consume({ windows }: SubjectScope, ids: ReadonlySet<string>): Promise<boolean> {
  const touched = (await windows.open()).filter(({ pendingIds }) => pendingIds.some((id) => ids.has(id)));
  for (const window of touched)
    await windows.save({ ...window, pendingIds: window.pendingIds.filter((id) => !ids.has(id)) });
  return touched.length > 0;
}

async function commit(
  scope: SubjectScope,
  { loaded, put, log, window }: Decision,
  vectors?: Map<string, Float32Array>,
) {
  await scope.memories.write(loaded, { put, vectors });
  const record: WindowLog = { ...window, ranAt: new Date().toISOString(), log };
  await scope.windows.record(record);
  return record;
}

/** A dry run's log is read once and not kept, so it can hold the words of a pattern that does not exist yet. */
function rehearsed({ loaded, put, log, window }: Decision): WindowLog {
  const wouldBe = new Map(put.map(({ id, text }) => [id, text]));
  const textOf = (id: string) => wouldBe.get(id) ?? loaded.set.get(id)?.text ?? null;
  return {
    ...window,
    ranAt: new Date().toISOString(),
    log: log.map((entry) => ({ ...entry, texts: entry.memoryIds.map(textOf) })),
  };
}
