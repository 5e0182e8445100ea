import type { Guess } from './procedure';
import { commonest, highest } from './tally';
import { hashOf } from './wording/text';

/** The outcome of the single `closest` case, or the outcome whose cases are closest on `average`. */
export type Vote = 'closest' | 'average';

const DIMENSIONS = 512;
const LONGEST_RUN = 3;
const PROFILED_CHARS = 2000;
/** Keeps an outcome that has one or two cases from winning on their luck. */
const SHRINKAGE = 2;

export interface Example {
  key: string;
  outcome: string;
}

const profiles = new WeakMap<Example, Float32Array>();

/** Guesses for the keys of one kind of question, from how alike they are spelled. Cases are named by their place. */
export class Guesser {
  private centred?: Float32Array[];
  private readonly similarities: number[][] = [];

  constructor(private readonly examples: readonly Example[]) {}

  /** The method that gets most of `misses` right, each from the other cases. A plain majority wins unless it is clearly beaten. */
  choose(misses: number[], cases: number[]): Guess | undefined {
    const outcomesOf = (some: number[]) => some.map((at) => this.examples[at]!.outcome);
    if (misses.length === 0 || new Set(outcomesOf(cases)).size === cases.length) return undefined;
    const usual = commonest(outcomesOf(misses))!;
    const rightBy = (vote: Vote) =>
      misses.filter((at) => this.nearest(vote, at, cases) === this.examples[at]!.outcome).length;
    const right = { average: rightBy('average'), closest: rightBy('closest') };
    const margin = 1.5 * Math.sqrt(usual.count);
    const vote = right.closest > right.average + margin ? 'closest' : 'average';
    if (right[vote] > usual.count + margin) return { method: 'nearest', vote };
    return usual.count > 1 ? { method: 'commonest', answer: usual.value } : undefined;
  }

  answer(guess: Guess, asked: number, cases: number[]): string | undefined {
    return guess.method === 'commonest' ? guess.answer : this.nearest(guess.vote, asked, cases);
  }

  /** Cosines to every case, after what all the keys have in common is taken away. */
  similaritiesTo(asked: number): number[] {
    const centred = (this.centred ??= centre(this.examples.map(profileOf)));
    return (this.similarities[asked] ??= centred.map((other) => dot(centred[asked]!, other)));
  }

  private nearest(vote: Vote, asked: number, cases: number[]): string | undefined {
    const similarities = this.similaritiesTo(asked);
    const others = cases.filter((at) => at !== asked);
    if (vote === 'closest') return this.examples[highest(others, (at) => similarities[at]!) ?? -1]?.outcome;
    const totals = new Map<string, { sum: number; count: number }>();
    for (const at of others) {
      const { outcome } = this.examples[at]!;
      const { sum, count } = totals.get(outcome) ?? { sum: 0, count: SHRINKAGE };
      totals.set(outcome, { sum: sum + similarities[at]!, count: count + 1 });
    }
    return highest(totals, ([, { sum, count }]) => sum / count)?.[0];
  }
}

/** How often each short run of characters occurs. */
function profileOf(example: Example): Float32Array {
  let profile = profiles.get(example);
  if (profile) return profile;
  const text = ` ${example.key.slice(0, PROFILED_CHARS).toLowerCase()} `;
  profile = new Float32Array(DIMENSIONS);
  for (let length = 1; length <= LONGEST_RUN; length++) {
    for (let at = 0; at + length <= text.length; at++)
      profile[hashOf(text.slice(at, at + length)) & (DIMENSIONS - 1)]!++;
  }
  profiles.set(example, (profile = unit(profile.map(Math.sqrt))));
  return profile;
}

function centre(vectors: Float32Array[]): Float32Array[] {
  const mean = new Float32Array(DIMENSIONS);
  for (const vector of vectors) for (let at = 0; at < DIMENSIONS; at++) mean[at]! += vector[at]! / vectors.length;
  return vectors.map((vector) => {
    const centred = vector.slice();
    for (let at = 0; at < DIMENSIONS; at++) centred[at]! -= mean[at]!;
    return unit(centred);
  });
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < DIMENSIONS; at++) vector[at]! /= length;
  return vector;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum += a[at]! * b[at]!;
  return sum;
}
