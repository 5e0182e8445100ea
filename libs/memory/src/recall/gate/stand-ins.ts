import { isPattern, type Memory } from '@carethread/contracts';
import type { SeriesSummary } from '../pack/series';
import type { Question } from '../question/question';
import type { Candidate } from '../rank/candidate';
import type { Pool } from '../rank/pool';
import { TUNING } from '../tuning';

const backs = ({ links }: Memory, { id }: Memory): boolean =>
  links.some(({ to, voice }) => to === id && voice?.stance === 'supports');

/** Whether a window found that two episodes say the same of one matter. */
const agree = (a: Memory, b: Memory): boolean => backs(a, b) || backs(b, a);

/** Whether a linked memory is worth bringing along. One that says the same is not, nor one that it has moved on from. */
export const addsTo = (seed: Memory, linked: Memory): boolean =>
  !agree(seed, linked) && !seed.links.some(({ type, to }) => type === 'follows' && to === linked.id);

/** What the context holds so far. */
interface Shown {
  taken: ReadonlySet<Candidate>;
  summaries: readonly SeriesSummary[];
}

/** Why a memory need not be shown: something in the context says it already, and holds as much of the question. */
export function standIn(candidate: Candidate, { taken, summaries }: Shown, question: Question): string | undefined {
  const { memory } = candidate.entry;
  const asGood = [...taken].flatMap(({ entry, match }) =>
    match.coverage >= candidate.match.coverage ? entry.memory : [],
  );
  if (question.on.gating && question.limit === undefined) {
    const onlyRepeats = memory.layer === 'L2' && candidate.standing === 'current' && !candidate.signals.section;
    if (
      onlyRepeats &&
      !isPattern(memory) &&
      memory.status === 'active' &&
      asGood.some(({ id }) => memory.episodeIds.includes(id))
    )
      return 'the turn that it came from is in the context';
    if (taken.size >= TURNS_BESIDE_SERIES && asGood.length > 0 && isSummarised(memory, summaries))
      return 'a series in the context stands for it';
  }
  // One day cannot stand for another when the question is about time.
  if (question.period || question.cues.has('when')) return undefined;
  if (asGood.some((other) => isPattern(other) && other.episodeIds.includes(memory.id)))
    return 'a pattern in the context stands for it';
  return asGood.some((other) => agree(other, memory)) ? 'a turn in the context says the same' : undefined;
}

/** The best turns tell what a summary cannot, such as a reading's cause. */
const TURNS_BESIDE_SERIES = 2;

const isSummarised = (memory: Memory, summaries: Shown['summaries']): boolean =>
  memory.layer === 'L4' &&
  memory.statements.some((one) => one.kind === 'reading' && summaries.some(({ id }) => id === `series:${one.metric}`));

/**
 * Why a memory is beside the point of a question about one period: other facts of its section held then, or the period is
 * all that was asked for and the memory is not of it.
 */
export function outOfPeriod({ entry: { memory }, signals }: Candidate, { question, usable }: Pool): string | undefined {
  const { on, limit, period, cues } = question;
  if (!on.gating || limit !== undefined || !period || cues.has('change')) return undefined;
  if (question.periodOnly && (signals.period ?? 0) < TUNING.periodFloor / 2) return 'it is not of the time asked about';
  if (memory.layer !== 'L2' || signals.period) return undefined;
  const heldThen = ({ entry: { memory: other }, signals }: Candidate) =>
    other.layer === 'L2' && other.section === memory.section && signals.period;
  return usable.some(heldThen) ? 'it did not hold in the time asked about' : undefined;
}
