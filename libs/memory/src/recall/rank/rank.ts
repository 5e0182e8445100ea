import { fingerprintOf, trustAt } from '../../lifetime';
import { wordsOf, type Entry } from '../catalogue/entry';
import { isForeign } from '../gate/attention';
import { addsTo } from '../gate/stand-ins';
import { isOutdated } from '../gate/standing';
import type { Question } from '../question/question';
import { TUNING, type Signal } from '../tuning';
import type { Cue } from '../words/wording';
import { byScore, rescore, type Candidate } from './candidate';
import { matchFingerprint, sameTask } from './fingerprint';
import { shelvesAsked, type Pool } from './pool';
import { threadOf } from './thread';
import { periodMatch, recencyOf } from './time';

/** Scores the pool in two rounds: each memory alone, then with what the best ones lend to those around them. */
export function rank(pool: Pool): void {
  const scoreAlone = scorer(pool);
  const first = pool.all;
  for (const candidate of first) scoreAlone(candidate, false);
  const seeds = pool.usable.sort(byScore).slice(0, TUNING.depth.seeds);
  const best = seeds[0]?.score || 1;
  const pulls = seeds.map((seed) => ({ seed, pull: seed.score / best }));

  for (const { seed, pull } of pulls) spread(seed.entry, pull, pool);
  for (const { seed, pull } of pulls.slice(0, pool.question.on.feedback ? TUNING.thread.seeds : 0)) {
    for (const [entry, share] of threadOf(seed.entry, pool.catalogue, pool.question.now))
      lend(pool, entry, 'thread', pull * share);
  }
  for (const candidate of pool.all.slice(first.length)) scoreAlone(candidate, false);
  // When the best memory is another task's, the rest of its story is there too.
  const elsewhere = seeds[0] && isForeign(seeds[0].entry.memory, pool.question) ? seeds[0].entry.memory : undefined;
  for (const candidate of pool.all) {
    const { entry, signals } = candidate;
    if (elsewhere && sameTask(elsewhere, entry.memory)) signals.ledTo = 1;
    if (pool.question.on.neighbours)
      signals.sitting = pulls.find(({ seed }) => sameSitting(seed.entry, entry))?.pull ?? 0;
    rescore(candidate);
  }
  for (const candidate of pool.usable.sort(byScore).slice(0, 2 * TUNING.depth.shortlist)) scoreAlone(candidate, true);
}

/** `closely` adds the signals that cost too much to work out for the whole pool. */
function scorer(pool: Pool): (candidate: Candidate, closely: boolean) => void {
  const { question, catalogue, usable } = pool;
  const { on, cues } = question;
  const strongest = Math.max(1e-9, ...usable.map(({ match }) => match.strength));
  const nearest = Math.max(TUNING.gate.likeness, ...usable.map(({ cosine }) => cosine));
  const shelves = shelvesAsked(question);
  const isListed = ({ entry: { memory } }: Candidate) =>
    memory.layer !== 'L4' && shelves.includes(memory.layer === 'L2' ? memory.section : 'procedures');
  // "What do I take for my heart?" puts the part of the list that it names first.
  const narrowed = usable.some((candidate) => candidate.match.clinical && isListed(candidate));
  const situated = on.context && question.tasks.length + question.entities.length > 0;
  const present = situated && fingerprintOf({ ...question, timeZone: question.subject.timeZone });

  return (candidate, closely) => {
    const { entry, signals } = candidate;
    const { memory } = entry;
    signals.words = Math.min(1, candidate.match.strength / strongest);
    // Without a vector its words speak for its meaning too, so that likeness weighs the same against the other signals.
    signals.vector = pool.vector && entry.vector ? Math.min(1, Math.max(0, candidate.cosine) / nearest) : 0;
    signals.wordsAlone = pool.vector && entry.vector ? 0 : signals.words;
    if (memory.layer === 'L4') signals.speaker = Number(question.speakers.has(memory.speaker.name ?? ''));
    else if (isListed(candidate)) signals.section = narrowed && !candidate.match.clinical ? 0.3 : 1;
    if (on.time) {
      const likeness = Math.max(signals.words, signals.section ?? 0);
      // Most of the profile is valid in any period, so for a fact that alone says nothing.
      const floor = memory.layer === 'L4' ? TUNING.periodFloor : 0;
      signals.period = periodMatch(entry, question, closely) * (floor + (1 - floor) * likeness);
      signals.recency = recencyOf(entry, question);
    }
    if (on.salience) {
      signals.substance = memory.layer === 'L4' ? Math.min(1, Math.log1p(entry.length) / Math.log(30)) : 1;
      signals.answerKind = Number(couldAnswer(entry, cues));

      if (closely) signals.novelty = noveltyOf(entry, pool);
    }
    if (present)
      Object.assign(signals, matchFingerprint(present, memory.fingerprint, question.confidence !== undefined));
    if (closely && on.trust) {
      const stale = cues.has('present') && !question.looksBack && isOutdated(entry, question, catalogue);
      candidate.credit = (1 - TUNING.trustShare * (1 - trustFor(entry, question))) * (stale ? 0.7 : 1);
    } else if (on.trust) {
      candidate.credit = 1 - TUNING.trustShare;
    }
    rescore(candidate);
  };
}

/** What was said of an event is no less true a year on, so a turn ages only for a question about the present. */
function trustFor({ memory }: Entry, { at, cues }: Question): number {
  if (memory.layer !== 'L4' || cues.has('present')) return trustAt(memory, at);
  return trustAt(memory, memory.evidence.findLast((evidence) => evidence.at <= at)?.at ?? memory.validFrom);
}

const sameSitting = (a: Entry, b: Entry): boolean =>
  a.memory.layer === 'L4' && b.memory.layer === 'L4' && Math.abs(a.time - b.time) <= TUNING.sittingMinutes * 60_000;

function lend(pool: Pool, entry: Entry | undefined, signal: Signal, pull: number): void {
  const candidate = entry && pool.add(entry);
  if (candidate) candidate.signals[signal] = Math.max(candidate.signals[signal] ?? 0, pull);
}

function spread(seed: Entry, pull: number, pool: Pool): void {
  const beside = (entry: Entry | undefined) => (entry && sameSitting(seed, entry) ? entry : undefined);
  if (pool.question.on.neighbours) {
    lend(pool, beside(seed.next), seed.asks ? 'asked' : 'after', pull);
    lend(pool, beside(seed.next?.next), 'after', pull);
    lend(pool, beside(seed.previous), 'before', pull);
    lend(pool, beside(seed.previous?.previous), 'before', pull);
  }
  const linked = pool.question.on.links ? pool.catalogue.linkedTo(seed, 4) : [];
  for (const entry of linked) if (addsTo(seed.memory, entry.memory)) lend(pool, entry, 'link', pull);
}

/** Whether it is of the kind that the question word wants. Reasons are in the person's own words, not in the profile. */
function couldAnswer({ memory, dated, numeric }: Entry, cues: ReadonlySet<Cue>): boolean {
  if (cues.has('why')) return memory.layer === 'L4';
  return cues.has('when') ? dated : cues.has('amount') && numeric;
}

/** The mean rarity of its words: a diary's usual entry is low, and the day that something happened is high. */
function noveltyOf(entry: Entry, { catalogue: { postings } }: Pool): number {
  const words = wordsOf(entry).slice(0, 100);
  return words.reduce((sum, word) => sum + postings.rarity(word), 0) / (words.length || 1);
}
