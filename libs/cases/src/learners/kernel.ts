import { dot, factorise, inverseOf, substitute } from './cholesky';
import type { Scores, Trained, Training } from './training';

/** Distances are about 1 between two cases taken at random, so one width and one ridge suit every source. */
const SHARPNESS = 1;
const RIDGE = 0.5;

export interface Kernel {
  learner: 'kernel';
  /** For each case, one for each class. */
  weights: Float32Array;
  prior: Scores;
}

/**
 * Kernel ridge regression on the classes. Leaving a case out has a closed form, which needs only the diagonal of the
 * inverse, so one factorisation gives both the model and its cross-validation.
 */
export function fitKernel(
  { classes, prior }: Omit<Training, 'rows'>,
  distancesOf: (row: number) => ArrayLike<number>,
): Trained<Kernel> {
  const count = classes.length;
  const lower = classes.map((_, row) => likenessOf(distancesOf(row), row));
  factorise(lower);
  // The kernel's inverse is this one's transpose times itself.
  const inverse = inverseOf(lower);

  const weights = new Float32Array(count * prior.length);
  const heldOut = classes.map(() => new Float64Array(prior.length));
  const diagonal = inverse.map((column, at) => dot(column, column, at, count));
  for (const [output, share] of prior.entries()) {
    const half = Float64Array.from(classes, (own) => Number(own === output) - share);
    substitute(lower, [half], 0, count);
    for (let row = 0; row < count; row++) {
      const weight = dot(inverse[row]!, half, row, count);
      weights[row * prior.length + output] = weight;
      heldOut[row]![output] = Number(classes[row] === output) - weight / diagonal[row]!;
    }
  }
  return { model: { learner: 'kernel', weights, prior }, heldOut };
}

/** `distances` are to the cases that it was fitted on, in their order. */
export function kernelScores({ weights, prior }: Kernel, distances: Float32Array): Scores {
  const scores = prior.slice();
  for (const [row, distance] of distances.entries()) {
    const likeness = Math.exp(-SHARPNESS * distance);
    for (let at = 0; at < scores.length; at++) scores[at]! += likeness * weights[row * scores.length + at]!;
  }
  return scores;
}

/** A row of the kernel's lower triangle, with the ridge on its diagonal. */
const likenessOf = (distances: ArrayLike<number>, row: number) =>
  new Float64Array(row + 1).map((_, at) => (at === row ? 1 + RIDGE : Math.exp(-SHARPNESS * distances[at]!)));
