import { quantile } from '../statistics/bootstrap';

/** Theil and Sen's slope, for each step: the median over all pairs, which the saw teeth of garbage collection do not tilt. */
export const slopeOf = (samples: readonly number[]): number =>
  quantile(
    samples.flatMap((later, to) => samples.slice(0, to).map((earlier, from) => (later - earlier) / (to - from))),
    0.5,
  );
