import { Controller, Inject } from '@nestjs/common';
import { DateTime, Duration } from 'luxon';
import { OnEvent, Timers } from '@carethread/bus';
import type { Timer } from '@carethread/bus';
import type { DomainEvent, EventData } from '@carethread/contracts';
import { MemorySet } from '@carethread/memory';
import { SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { OpenWindow, SubjectScope } from '@carethread/store';
import { VectorBacklog } from './vector-backlog';
import { WindowRunner } from './window-runner';

@Controller()
export class WindowsHandler {
  private readonly timer: Timer;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(WindowRunner) private readonly runner: WindowRunner,
    @Inject(VectorBacklog) private readonly backlog: VectorBacklog,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(Timers) timers: Timers,
  ) {
    this.timer = timers.start({
      service: 'consolidation',
      dueBy: (limit) => store.agenda.windowsDueBy(limit),
      run: (due) => runner.runDue(due),
    });
  }

  @OnEvent('consolidation', 'memory.buffered')
  async buffered(event: DomainEvent<'memory.buffered'>): Promise<void> {
    const windows = await this.store.handleOnce('consolidation', event, (scope) => this.buffer(scope, event.data));
    if (event.data.lacksVectors) this.backlog.add(event);
    for (const { dueAt } of windows ?? []) this.timer.set({ ...event, dueAt });
  }

  @OnEvent('consolidation', 'window.requested')
  async requested(event: DomainEvent<'window.requested'>): Promise<void> {
    const input = await this.store.read(event, ({ inputs }) => inputs.open(event.data.inputId));
    if (input?.request.kind === 'consolidation') await this.runner.runRequested(event, input, input.request);
  }

  /** A window opens with its first memory, which spreads subjects out in time, and comes early once it is full. */
  private async buffer(
    scope: SubjectScope,
    { memoryIds, readingsOnly }: EventData<'memory.buffered'>,
  ): Promise<OpenWindow[]> {
    const now = DateTime.utc();
    const intervals = new Map(this.settings.CARETHREAD_WINDOW_EVERY_BY_TASK);
    const set = readingsOnly ? new MemorySet() : (await scope.memories.load()).set;
    const open = await scope.windows.open();
    if (memoryIds.some((id) => set.get(id) && !set.vectorOf(id))) this.backlog.add(scope.ref);
    const changed = new Map<string, OpenWindow>();
    for (const id of memoryIds) {
      const tasks = set.get(id)?.fingerprint.tasks ?? [];
      const task = tasks.at(-1) ?? '';
      const every = tasks.map((one) => intervals.get(one)).findLast(Boolean) ?? this.settings.CARETHREAD_WINDOW_EVERY;
      const dueAt = now.plus(Duration.fromISO(every)).toISO();
      const window = changed.get(task) ??
        open.find((candidate) => candidate.task === task) ?? { task, dueAt, pendingIds: [] };
      window.pendingIds.push(id);
      if (window.pendingIds.length >= this.settings.CARETHREAD_WINDOW_THRESHOLD && window.dueAt > now.toISO())
        window.dueAt = now.toISO();
      changed.set(task, window);
    }
    for (const window of changed.values()) await scope.windows.save(window);
    return [...changed.values()];
  }
}
