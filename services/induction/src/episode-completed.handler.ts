import { Controller, Inject } from '@nestjs/common';
import { OnEvent } from '@carethread/bus';
import { Lexicon } from '@carethread/clinical';
import type { DomainEvent } from '@carethread/contracts';
import { Embeddings, ErasureLedger } from '@carethread/runtime';
import { Store, untilFresh } from '@carethread/store';
import { completeErasure } from './erasure/complete-erasure';
import { induceWithin } from './induce-within';
import { induceInput, withdrawnBy } from './induce-input';
import { settleReadings } from './settle-readings';
import { Screen } from '@carethread/memory';

/** More of a record's history than this is left to the backlog, so that an import does not wait for the embedder. */
const MOST_EMBEDDED_AT_ONCE = 20;

@Controller()
export class EpisodeCompletedHandler {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Embeddings) private readonly embeddings: Embeddings,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
    @Inject(ErasureLedger) private readonly ledger: ErasureLedger,
  ) {}

  @OnEvent('induction', 'episode.completed')
  handle(event: DomainEvent<'episode.completed'>): Promise<void> {
    return untilFresh(() => this.attempt(event));
  }

  private async attempt(event: DomainEvent<'episode.completed'>): Promise<void> {
    const { input, subject, loaded, demotions } = await this.store.read(
      event,
      async ({ inputs, memories, shared, subject }) => ({
        subject,
        demotions: await shared.demotions(),
        input: await inputs.open(event.data.inputId),
        loaded: await memories.load(),
      }),
    );
    if (!input) return;
    const basis = { subject, memories: loaded.set, lexicon: this.lexicon, demotions };
    const screen = input.clearance && (await Screen.of(loaded.set, this.lexicon, input.clearance));
    const induction = screen ? induceWithin(screen, input, basis) : induceInput(input, basis);
    const { put, erase, entries } = induction;
    const reworded = put.filter(({ id, text }) => loaded.set.get(id)?.text !== text);
    const vectors = await this.embeddings.vectorsFor(
      input.importStep && reworded.length > MOST_EMBEDDED_AT_ONCE ? [] : reworded,
    );

    await this.store.handleOnce('induction', event, async (scope) => {
      await scope.memories.write(loaded, { put, erase, vectors });
      const { observations, revised = [], correction } = await settleReadings(scope, input, induction);
      const outcome =
        erase.length > 0 ? await completeErasure(scope, induction, loaded.set, input.outcome) : input.outcome;
      await scope.inputs.save({
        ...input,
        observations,
        revised,
        withdrawn: withdrawnBy(induction, loaded.set),
        outcome: { ...outcome, induction: entries, correction },
      });
      await scope.mailbox.emit('episode.induced', event.data);
      // New readings and erasures bear on patterns, and have no memory to open a window with but the input's own id.
      const memoryIds = reworded.map(({ id }) => id);
      const changed = observations.length + revised.length + erase.length > 0;
      if (memoryIds.length === 0 && (changed || input.importStep?.concludes)) memoryIds.push(input.id);
      if (memoryIds.length > 0) await scope.mailbox.emit('memory.buffered', { memoryIds });
    });
    if (erase.length > 0) await this.ledger.flush();
  }
}
