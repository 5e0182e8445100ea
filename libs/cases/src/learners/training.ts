import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Row } from '../space/view';

/** One figure for each class. */
export type Scores = Float64Array;

export interface Training {
  rows: readonly Row[];
  classes: readonly number[];
  /** Each class's share. */
  prior: Scores;
}

export interface Trained<Model> {
  model: Model;
  /** For each row, the scores from a fit that had not seen it. */
  heldOut: Scores[];
}

export const FOLDS = 5;

/** Dealt out class by class, so that each fold has its share of each. */
export function foldsOf(classes: readonly number[]): number[] {
  const folds = classes.map(() => 0);
  const order = shuffled([...classes.keys()], seeded(1)).sort((a, b) => classes[a]! - classes[b]!);
  for (const [turn, row] of order.entries()) folds[row] = turn % FOLDS;
  return folds;
}

export function softmax(logits: Scores): Scores {
  const shares = new Float64Array(logits.length);
  let [top, sum] = [-Infinity, 0];
  for (let at = 0; at < logits.length; at++) top = Math.max(top, logits[at]!);
  for (let at = 0; at < logits.length; at++) sum += shares[at] = Math.exp(logits[at]! - top);
  for (let at = 0; at < logits.length; at++) shares[at]! /= sum;
  return shares;
}

export const logLossOf = (logits: readonly Scores[], classes: readonly number[]): number =>
  logits.reduce((sum, one, row) => sum - Math.log(Math.max(1e-9, softmax(one)[classes[row]!]!)), 0) / logits.length;

export const likeliest = (scores: Scores): number =>
  scores.reduce((best, score, at) => (score > scores[best]! ? at : best), 0);

/** Gives whole numbers from 0 up to, and without, `bound`. */
export type Draw = (bound: number) => number;

export function seeded(seed: number): Draw {
  const generator = xoroshiro128plus(seed);
  return (bound) => (generator.next() >>> 1) % bound;
}

/** In place. */
export function shuffled(items: number[], draw: Draw): number[] {
  for (let at = items.length - 1; at > 0; at--) {
    const other = draw(at + 1);
    [items[at], items[other]] = [items[other]!, items[at]!];
  }
  return items;
}
