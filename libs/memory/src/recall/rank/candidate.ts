import { compareEntries, type Entry } from '../catalogue/entry';
import type { Standing } from '../gate/standing';
import { TUNING, type Signal } from '../tuning';
import type { Match } from './matcher';

/** A memory under consideration for one question. */
export interface Candidate {
  entry: Entry;
  standing: Standing;
  match: Match;
  cosine: number;
  signals: Partial<Record<Signal, number>>;
  /** What the sum of its signals is multiplied by, for trust and for being out of date. */
  credit: number;
  score: number;
  /** Why it must enter, whatever its score. */
  required?: string;
}

export function rescore(candidate: Candidate): void {
  let sum = 0;
  for (const signal in candidate.signals) {
    sum += TUNING.weights[signal as Signal] * (candidate.signals[signal as Signal] ?? 0);
  }
  candidate.score = sum * candidate.credit;
}

export const byScore = (a: Candidate, b: Candidate): number => b.score - a.score || compareEntries(a.entry, b.entry);
