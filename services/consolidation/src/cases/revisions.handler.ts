import { Controller, Inject } from '@nestjs/common';
import { OnEvent, Timers } from '@carethread/bus';
import type { Timer } from '@carethread/bus';
import type { DomainEvent } from '@carethread/contracts';
import { Store } from '@carethread/store';
import { Reviser } from './reviser';

/** A task's windows run as jobs, one at a time in each process, so that its cases are answered meanwhile. */
@Controller()
export class RevisionsHandler {
  private readonly timer: Timer;

  constructor(@Inject(Store) store: Store, @Inject(Reviser) reviser: Reviser, @Inject(Timers) timers: Timers) {
    this.timer = timers.start({
      service: 'consolidation',
      queue: 'tasks',
      concurrency: 1,
      dueBy: (limit) => store.agenda.windowsDueBy(limit, 'tasks'),
      run: (due) => reviser.runDue(due),
    });
  }

  @OnEvent('consolidation', 'revision.requested')
  handle({ tenantId, subjectId, data }: DomainEvent<'revision.requested'>): void {
    this.timer.set({ tenantId, subjectId, dueAt: data.dueAt });
  }
}
