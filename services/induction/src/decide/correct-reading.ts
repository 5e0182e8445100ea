import type { Lexicon } from '@carethread/clinical';
import type { ReadingCorrection, Subject } from '@carethread/contracts';
import type { Demotions, MemorySet } from '@carethread/memory';
import { retract } from './correction';
import { Draft } from './draft';
import { conclude, type Induction } from './induce';

interface Basis {
  subject: Subject;
  memories: MemorySet;
  lexicon: Lexicon;
  demotions?: Demotions;
}

/** When a reading that was said is corrected by its id, the words that gave the old value no longer stand either. */
export function unsayReading(
  id: string,
  { to }: ReadingCorrection,
  { memories, demotions, ...setting }: Basis,
): Induction {
  const draft = new Draft(memories, demotions);
  const episode = draft.episodeOfStatement(id);
  const said = episode?.statements.find((statement) => statement.id === id);
  if (episode && said?.kind === 'reading' && (!to || (to.value ?? said.value) !== said.value))
    retract(draft, episode.id, [id]);
  return conclude(draft, [], setting);
}
