/** A lower triangle, by rows. */
export type Triangle = Float64Array[];

/** Right-hand sides are solved this many at a time, because the cost lies in reading the triangle from memory. */
const BATCH = 4;

/** Replaces the lower triangle of a positive definite matrix by its Cholesky factor. */
export function factorise(lower: Triangle): void {
  for (let first = 0; first < lower.length; first += BATCH) {
    const batch = lower.slice(first, first + BATCH);
    substitute(lower, batch, 0, first);
    for (const own of batch) {
      const last = own.length - 1;
      substitute(lower, [own], 0, last, first);
      own[last] = Math.sqrt(own[last]! - dot(own, own, 0, last));
    }
  }
}

/** The columns of the triangle's inverse. Each is zero above its own place. */
export function inverseOf(lower: Triangle): Float64Array[] {
  const columns = lower.map((_, at) => new Float64Array(lower.length).fill(1, at, at + 1));
  for (let first = 0; first < lower.length; first += BATCH) {
    substitute(lower, columns.slice(first, first + BATCH), first, lower.length);
  }
  return columns;
}

/** Forward substitution in place, for up to four sides that are zero before `from` and solved before `start`. */
export function substitute(
  lower: Triangle,
  sides: readonly Float64Array[],
  from: number,
  to: number,
  start = from,
): void {
  // A missing side repeats the first, which then gets the same value more than once.
  const a = sides[0]!;
  const [, b = a, c = a, d = a] = sides;
  for (let row = start; row < to; row++) {
    const own = lower[row]!;
    let restA = a[row]!;
    let restB = b[row]!;
    let restC = c[row]!;
    let restD = d[row]!;
    for (let at = from; at < row; at++) {
      const factor = own[at]!;
      restA -= factor * a[at]!;
      restB -= factor * b[at]!;
      restC -= factor * c[at]!;
      restD -= factor * d[at]!;
    }
    a[row] = restA / own[row]!;
    b[row] = restB / own[row]!;
    c[row] = restC / own[row]!;
    d[row] = restD / own[row]!;
  }
}

export function dot(a: Float64Array, b: Float64Array, from: number, to: number): number {
  let sum = 0;
  for (let at = from; at < to; at++) sum += a[at]! * b[at]!;
  return sum;
}
