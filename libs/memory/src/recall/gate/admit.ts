import type { Recall } from '@carethread/contracts';
import { Context } from '../pack/context';
import type { SeriesSummary } from '../pack/series';
import { byScore, type Candidate } from '../rank/candidate';
import type { Pool } from '../rank/pool';
import { TUNING } from '../tuning';
import { Attention } from './attention';
import { repetition, sameReason } from './diversity';
import { outOfPeriod, standIn } from './stand-ins';
import { verdictOn } from './reasons';
import { revisionOf } from './revisions';
import { barOf, correctionsOf } from './standing';

/** What enters without passing the gate. Only `required` may exceed the limit. */
interface Ungated {
  required: readonly Candidate[];
  summaries: readonly SeriesSummary[];
  hazards: readonly Candidate[];
}

/** Fills the context: safety facts, then series, then the best of the rest for as long as the gate and the budget allow. */
export function admit(pool: Pool, { required, summaries, hazards }: Ungated): Recall {
  const { question } = pool;
  const context = new Context(pool);
  const attention = new Attention(pool.usable, question);
  const refusals = new Map<Candidate, string>();

  const waiting: Candidate[] = [];
  for (const candidate of pool.all.sort(byScore)) {
    if (candidate.required) continue;
    const refusal = barOf(candidate.standing, question) ?? attention.refusal(candidate);
    if (refusal) refusals.set(candidate, refusal);
    else if (waiting.length < Math.max(2 * TUNING.depth.shortlist, question.limit ?? 0)) waiting.push(candidate);
  }

  context.require(required);
  const best = waiting[0]?.score ?? 1;
  const seriesScore = best * (question.cues.has('series') ? 1.05 : 0.8);
  const summarised = summaries.filter((summary) => context.addSeries(summary, seriesScore));

  // Safety facts are no choice of the gate's, so they do not raise its bar.
  const reserved = required.length > 0 ? context.usedChars / 2 : 0;
  const queue = new Queue(waiting, question.on.diversity);
  const objection = (candidate: Candidate): string | undefined => {
    if (context.full) return 'the limit was reached';
    // A section that is asked for is listed whole, unless the question names a part of it.
    if (candidate.signals.section === 1 && candidate.standing === 'current' && !question.looksBack) return undefined;
    return (
      standIn(candidate, { taken: queue.taken, summaries: summarised }, question) ??
      attention.shortfall(candidate, { chars: context.usedChars - reserved, memories: queue.taken.size }) ??
      outOfPeriod(candidate, pool)
    );
  };
  for (let candidate = queue.next(); candidate; candidate = queue.next()) {
    const refusal = objection(candidate);
    const correction = refusal
      ? undefined
      : (correctionFor(candidate, pool, queue) ?? revisionFor(candidate, pool, queue));
    if (correction && context.add(correction)) queue.take(correction);
    if (!refusal && !context.full && context.add(candidate)) queue.take(candidate);
    else refusals.set(candidate, refusal ?? 'there was no room left');
  }

  for (const candidate of hazards.filter((one) => !queue.taken.has(one))) {
    candidate.required = 'may hold a safety fact that is not in the profile';
    if (!context.full && context.add(candidate)) queue.take(candidate);
  }

  const misses = [...refusals.keys()]
    .filter((candidate) => !queue.taken.has(candidate))
    .sort(byScore)
    .slice(0, TUNING.depth.misses);
  return context.close(misses.map((candidate) => verdictOn(candidate, false, refusals.get(candidate) as string)));
}

/** A turn that was corrected never enters ahead of its correction. */
function correctionFor({ entry: { memory }, score }: Candidate, pool: Pool, queue: Queue): Candidate | undefined {
  const entry = memory.layer === 'L4' ? correctionsOf(memory, pool.question, pool.catalogue).at(-1) : undefined;
  const correction = entry && pool.add(entry);
  if (!correction || correction.required || queue.taken.has(correction) || barOf(correction.standing, pool.question))
    return undefined;
  return Object.assign(correction, { score, required: 'corrects a matching turn' });
}

/** Nor does one of the best notes enter ahead of a later one that changes it. That is a guess, so it never takes the last place. */
function revisionFor(note: Candidate, pool: Pool, { taken }: Queue): Candidate | undefined {
  if (taken.size >= Math.min(TUNING.revision.followed, (pool.question.limit ?? Infinity) - 1)) return undefined;
  const revision = revisionOf(note, pool);
  if (!revision || revision.required || taken.has(revision)) return undefined;
  return Object.assign(revision, { score: note.score, required: 'seems to change a matching note' });
}

/** Hands out the best candidate left, after marking down those that repeat what was taken. */
class Queue {
  readonly taken = new Set<Candidate>();
  private readonly waiting: Map<Candidate, number>;

  constructor(
    candidates: readonly Candidate[],
    private readonly diverse: boolean,
  ) {
    this.waiting = new Map(candidates.map((candidate) => [candidate, candidate.score]));
  }

  next(): Candidate | undefined {
    let best: Candidate | undefined;
    for (const candidate of this.waiting.keys()) if (!best || candidate.score > best.score) best = candidate;
    if (best) this.waiting.delete(best);
    return best;
  }

  take(taken: Candidate): void {
    this.taken.add(taken);
    this.waiting.delete(taken);
    if (!this.diverse) return;
    for (const [candidate, score] of this.waiting) {
      const worn = sameReason(taken, candidate) ? candidate.score * TUNING.diversity.sameReason : candidate.score;
      candidate.score = Math.min(worn, score * (1 - repetition(taken.entry, candidate.entry)));
    }
  }
}
