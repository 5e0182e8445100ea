import { Matrix, solve } from 'ml-matrix';
import { type Scores, softmax } from '../learners/training';

/** For each case, each input's scores. An input that has nothing to say of a case gives zeros. */
export type Inputs = readonly (readonly Scores[])[];

export interface Belief {
  /** The weights to expect with no cases to go by. */
  weights: readonly number[];
  /** For each, one over its variance. */
  firmness: readonly number[];
}

const MOST_STEPS = 12;
/** A member's weight is believed to lie within about 0.2 of an equal share. */
const FIRMNESS = 30;

export function pooled(offset: Scores, inputs: readonly Scores[], weights: readonly number[]): Scores {
  const logits = offset.slice();
  for (let input = 0; input < inputs.length; input++) {
    for (let at = 0; at < logits.length; at++) logits[at]! += weights[input]! * inputs[input]![at]!;
  }
  return logits;
}

/** The likeliest weights for `pooled`, given the classes and a Gaussian belief, by Newton's method. */
export function fitWeights(offset: Scores, inputs: Inputs, classes: readonly number[], belief: Belief): number[] {
  let weights = [...belief.weights];
  for (let round = 0; round < MOST_STEPS; round++) {
    const slope = weights.map((weight, at) => belief.firmness[at]! * (weight - belief.weights[at]!));
    const curve = Matrix.diag([...belief.firmness]).to2DArray();
    for (const [row, own] of inputs.entries()) {
      const shares = softmax(pooled(offset, own, weights));
      const means = own.map((scores) => expected(shares, scores));
      for (let a = 0; a < own.length; a++) {
        slope[a]! += means[a]! - own[a]![classes[row]!]!;
        for (let b = 0; b <= a; b++)
          curve[b]![a] = curve[a]![b]! += expected(shares, own[a]!, own[b]) - means[a]! * means[b]!;
      }
    }
    const step = solve(curve, Matrix.columnVector(slope)).to1DArray();
    // Far from the optimum a whole step may overshoot, so it is cut to one deviation of the belief.
    const reach = Math.max(...step.map((one, at) => Math.abs(one) * Math.sqrt(belief.firmness[at]!)));
    weights = weights.map((weight, at) => weight - step[at]! / Math.max(1, reach));
    if (reach < 0.01) break;
  }
  return weights;
}

/** Weights of zero or more, pulled towards equal: a few hundred cases cannot rank learners that are close. */
export function fitPool(offset: Scores, inputs: Inputs, classes: readonly number[]): number[] {
  const all = [...inputs[0]!.keys()];
  for (let kept = all; ;) {
    const belief = { weights: kept.map(() => 1 / all.length), firmness: kept.map(() => FIRMNESS) };
    const found = fitWeights(
      offset,
      inputs.map((own) => kept.map((at) => own[at]!)),
      classes,
      belief,
    );
    const positive = kept.filter((_, at) => found[at]! > 0);
    if (positive.length === 0) return all.map(() => 0);
    if (positive.length === kept.length) return all.map((at) => found[kept.indexOf(at)] ?? 0);
    kept = positive;
  }
}

function expected(shares: Scores, first: Scores, second?: Scores): number {
  let sum = 0;
  for (let at = 0; at < shares.length; at++) sum += shares[at]! * first[at]! * (second ? second[at]! : 1);
  return sum;
}
