import { Controller, Inject } from '@nestjs/common';
import { OnEvent } from '@carethread/bus';
import type { DomainEvent } from '@carethread/contracts';
import { Store } from '@carethread/store';
import { caseEpisodeOf } from './decide';

/** Gives a case that names a subject its episode there, and revises it when the outcome changes. */
@Controller()
export class CaseCompletedHandler {
  constructor(@Inject(Store) private readonly store: Store) {}

  @OnEvent('induction', 'case.completed')
  async handle(event: DomainEvent<'case.completed'>): Promise<void> {
    const { caseId } = event.data;
    const waiting = await this.store.tasks.read(event, ({ cases }) => cases.get('id', caseId));
    if (waiting?.step !== 'completed') return;

    await this.store.tasks.changeWith(event, waiting.holder.id, async ({ task, cases, steps }, scope) => {
      const found = await cases.get('id', caseId);
      if (found?.step !== 'completed') return;
      const { name: id, receivedAt, verdict } = found;
      const episode = caseEpisodeOf(
        { episodeId: caseId, task, id, receivedAt, outcome: verdict?.outcome },
        scope.subject,
      );
      const loaded = await scope.memories.load();
      await scope.memories.write(loaded, { put: [{ ...episode, ...loaded.set.get(caseId), text: episode.text }] });
      await scope.mailbox.emit('memory.buffered', { memoryIds: [], lacksVectors: true });
      await steps.remembered(found);
    });
  }
}
