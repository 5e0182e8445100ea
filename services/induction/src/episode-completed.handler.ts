import { Controller, Inject } from '@nestjs/common';
import { OnEvent } from '@carethread/bus';
import { Lexicon } from '@carethread/clinical';
import type { DomainEvent, Observation, Outcome } from '@carethread/contracts';
import { Embeddings } from '@carethread/runtime';
import { Store, untilFresh } from '@carethread/store';
import type { OpenInput, SubjectScope } from '@carethread/store';
import type { Induction } from './decide';
import { induceInput, withdrawnBy } from './induce-input';

/** More of a record's history than this is left to the backlog, so that an import does not wait for the embedder. */
const MOST_EMBEDDED_AT_ONCE = 20;

/** Stores the readings of the episodes that were kept, and returns the input's readings that still stand. */
async function settleReadings(
  { observations }: SubjectScope,
  input: OpenInput,
  induction: Induction,
): Promise<Observation[]> {
  const { put, retractedStatementIds, forgottenStatementIds } = induction;
  if (input.request.kind === 'observations') return input.observations ?? [];
  const kept = new Set(put.flatMap((memory) => (memory.layer === 'L4' ? memory.statements.map(({ id }) => id) : [])));
  const added = await observations.add((input.observations ?? []).filter(({ id }) => kept.has(id)));
  await observations.retract(retractedStatementIds);
  await observations.erase(forgottenStatementIds);
  const standing = added.filter(({ id }) => !retractedStatementIds.includes(id));
  if (!input.importStep) return standing;
  const { live, liveFrom } = input.importStep;
  return [...live, ...standing.filter(({ effectiveAt }) => liveFrom !== undefined && effectiveAt >= liveFrom)];
}

/** Whatever could repeat a forgotten memory goes with it, this input's own plan and context included. */
async function wipeEchoes(
  scope: SubjectScope,
  { erase, forgottenStatementIds }: Induction,
  outcome: Outcome,
): Promise<Outcome> {
  await scope.inputs.wipeReplies();
  await scope.recalls.wipeQueries();
  await scope.triggers.eraseAskedBy(forgottenStatementIds);
  await scope.triggers.eraseNotificationsCausedBy([...erase, ...forgottenStatementIds]);
  return {
    ...outcome,
    plan: undefined,
    context: outcome.context && { ...outcome.context, text: '', items: [], intentions: undefined },
  };
}

@Controller()
export class EpisodeCompletedHandler {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Embeddings) private readonly embeddings: Embeddings,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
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
    const induction = induceInput(input, { subject, memories: loaded.set, lexicon: this.lexicon, demotions });
    const { put, erase, entries } = induction;
    const reworded = put.filter(({ id, text }) => loaded.set.get(id)?.text !== text);
    const vectors = await this.embeddings.vectorsFor(
      input.importStep && reworded.length > MOST_EMBEDDED_AT_ONCE ? [] : reworded,
    );

    await this.store.handleOnce('induction', event, async (scope) => {
      await scope.memories.write(loaded, { put, erase, vectors });
      const observations = await settleReadings(scope, input, induction);
      const outcome = erase.length > 0 ? await wipeEchoes(scope, induction, input.outcome) : input.outcome;
      await scope.inputs.save({
        ...input,
        observations,
        withdrawn: withdrawnBy(induction, loaded.set),
        outcome: { ...outcome, induction: entries },
      });
      await scope.mailbox.emit('episode.induced', event.data);
      // New readings and erasures bear on patterns, and have no memory to open a window with but the input's own id.
      const memoryIds = reworded.map(({ id }) => id);
      if (memoryIds.length === 0 && (observations.length + erase.length > 0 || input.importStep?.concludes))
        memoryIds.push(input.id);
      if (memoryIds.length > 0) await scope.mailbox.emit('memory.buffered', { memoryIds });
    });
  }
}
