import type { NamedBlock } from '../case';

export type Numbers = ArrayLike<number> & Iterable<number>;

export function meanOf(values: Numbers): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at]!;
  return sum / values.length;
}

/** The mean of each value's distance from the mean, raised to `power`. */
export function momentOf(values: Numbers, power: number): number {
  const mean = meanOf(values);
  let sum = 0;
  for (let at = 0; at < values.length; at++) {
    let term = 1;
    for (let times = 0; times < power; times++) term *= values[at]! - mean;
    sum += term;
  }
  return sum / values.length;
}

export const spreadOf = (values: Numbers): number => Math.sqrt(momentOf(values, 2));

export const quantileOf = (sorted: Numbers, share: number): number =>
  sorted[Math.round((sorted.length - 1) * share)] ?? NaN;

/** Collects named figures. One that cannot be worked out, such as the mean of nothing, is left missing. */
export class Descriptors {
  readonly block: NamedBlock;

  constructor(source: string) {
    this.block = { source, names: [], values: [] };
  }

  add(name: string, value: number | string | undefined): void {
    const kept = typeof value === 'number' ? Number(value.toPrecision(5)) : value;
    if (kept === undefined || (typeof kept === 'number' && !Number.isFinite(Math.fround(kept)))) return;
    this.block.names.push(name);
    this.block.values.push(kept);
  }

  addSpread(name: string, values: Numbers): void {
    this.add(`${name}: mean`, meanOf(values));
    this.add(`${name}: spread`, spreadOf(values));
  }

  addDistribution(name: string, values: Numbers): void {
    this.addSpread(name, values);
    const sorted = Float32Array.from(values).sort();
    for (const percent of [1, 10, 50, 90, 99])
      this.add(`${name}: percentile ${percent}`, quantileOf(sorted, percent / 100));
    this.add(`${name}: skew`, momentOf(values, 3) / spreadOf(values) ** 3);
  }
}
