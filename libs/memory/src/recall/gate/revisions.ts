import { compareEntries } from '../catalogue/entry';
import { cosine } from '../catalogue/vectors';
import type { Question } from '../question/question';
import type { Candidate } from '../rank/candidate';
import { sameTask } from '../rank/fingerprint';
import type { Pool } from '../rank/pool';
import { threadOf } from '../rank/thread';
import { TUNING } from '../tuning';
import { hasCue } from '../words/cues';

const wantsLatest = ({ on, cues, period }: Question): boolean =>
  on.context && !period && !cues.has('first') && !cues.has('past');

/**
 * The latest note of the same task that seems to change what a note says. "Pushed to the 28th" seldom repeats what was
 * pushed, so the question does not find it: it is found from the note, by its likeness and its wording of a change.
 */
export function revisionOf({ entry }: Candidate, pool: Pool): Candidate | undefined {
  if (entry.memory.layer !== 'L4' || !wantsLatest(pool.question)) return undefined;
  const later = pool.usable
    .filter(
      ({ entry: { memory, time } }) => time > entry.time && memory.layer === 'L4' && sameTask(memory, entry.memory),
    )
    .sort((a, b) => compareEntries(a.entry, b.entry));
  if (later.length === 0) return undefined;

  const { threadShare, worded, unworded } = TUNING.revision;
  const thread = threadOf(entry, pool.catalogue, pool.question.now);
  const likenessOf = ({ entry: other }: Candidate): number =>
    (entry.vector ? cosine(entry.vector, other.vector) : 0) + threadShare * (thread.get(other) ?? 0);
  const saysChange = (other: Candidate) => hasCue(other.entry.memory.text, 'revising');
  // Without that wording, only a note that the question itself missed: the others are ranked on their merits.
  const unasked = (other: Candidate) => other.match.topical === 0;
  return (
    later.find((other) => likenessOf(other) >= worded && saysChange(other)) ??
    later.find((other) => likenessOf(other) >= unworded && unasked(other))
  );
}
