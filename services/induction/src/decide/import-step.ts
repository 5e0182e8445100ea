import type { ImportStep } from '@carethread/contracts';
import { retract } from './correction';
import { Draft } from './draft';
import { forget } from './forgetting';
import { admit, conclude } from './induce';
import type { Induction, InductionInput } from './induce';
import { keyOf } from './keys';

function restore(draft: Draft, id: string): void {
  const episode = draft.episode(id);
  if (!episode) return;
  for (const key of episode.statements.map(keyOf)) if (key) draft.touched.add(key);
  draft.put({ ...episode, status: 'active', retracted: [] });
}

/** Takes in a batch of a record's items, and retires, restores or erases earlier ones as the import says. */
export function induceImport(
  { subject, utterances, memories, lexicon, demotions }: InductionInput,
  step: Pick<ImportStep, 'retire' | 'restore' | 'erase'>,
): Induction {
  const draft = new Draft(memories, demotions);
  for (const utterance of utterances) admit(draft, utterance, subject);
  for (const id of step.retire) retract(draft, id, draft.episode(id)?.statements.map(({ id }) => id) ?? []);
  for (const id of step.restore) restore(draft, id);
  if (step.erase.length > 0) forget(draft, { episodeIds: step.erase });
  return conclude(draft, [], { subject, lexicon });
}
