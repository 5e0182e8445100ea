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
 * inverse (Rasmussen and Williams, section 5.4.2), so one factorisation gives both the model and its cross-validation.
 */
export function fitKernel(
  { classes, prior }: Omit<Training, 'rows'>,
  distancesOf: (row: number) => ArrayLike<number>,
): Trained<Kernel> {
  const count = classes.length;
  const lower = cholesky(count, (row) => likenessOf(distancesOf(row), row));

  // Column by column, the inverse of the triangle. The kernel's inverse is its transpose times itself.
  const inverse: Float64Array[] = [];
  for (let column = 0; column < count; column++) {
    const solved = new Float64Array(count);
    for (let row = column; row < count; row++) {
      solved[row] = (Number(row === column) - dot(lower[row]!, solved, column, row)) / lower[row]![row]!;
    }
    inverse.push(solved);
  }

  const weights = new Float32Array(count * prior.length);
  const heldOut = classes.map(() => new Float64Array(prior.length));
  const diagonal = inverse.map((column, at) => dot(column, column, at, count));
  for (const [output, share] of prior.entries()) {
    const half = new Float64Array(count);
    for (let row = 0; row < count; row++) {
      half[row] = (Number(classes[row] === output) - share - dot(lower[row]!, half, 0, row)) / lower[row]![row]!;
    }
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

function cholesky(count: number, rowOf: (row: number) => Float64Array): Float64Array[] {
  const lower: Float64Array[] = [];
  for (let row = 0; row < count; row++) {
    const own = rowOf(row);
    for (let column = 0; column < row; column++) {
      own[column] = (own[column]! - dot(own, lower[column]!, 0, column)) / lower[column]![column]!;
    }
    own[row] = Math.sqrt(own[row]! - dot(own, own, 0, row));
    lower.push(own);
  }
  return lower;
}

function dot(a: Float64Array, b: Float64Array, from: number, to: number): number {
  let sum = 0;
  let at = from;
  for (; at + 3 < to; at += 4)
    sum += a[at]! * b[at]! + a[at + 1]! * b[at + 1]! + (a[at + 2]! * b[at + 2]! + a[at + 3]! * b[at + 3]!);
  for (; at < to; at++) sum += a[at]! * b[at]!;
  return sum;
}
