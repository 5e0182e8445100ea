import { metricOf, standardise, unitOf } from '@carethread/clinical';
import type { Entry } from './entry';

/** Rounding never explains a larger difference than this share of the value. */
const MOST_ROUNDING = 0.025;
/** A smaller whole number is taken to have lost its ".0", as 5 mmol/L and 37 °C have. */
const WHOLE_FROM = 50;

const unitIn = ({ traits }: Entry) => unitOf(traits.originalUnit) ?? traits.originalUnit;

/** How far the true value may be from the one written, in the standard unit. */
function roundingOf(entry: Entry, metric: string): number {
  const [value, unit] = [entry.originalValue, unitIn(entry)];
  if (!metricOf(metric)?.units.includes(unit)) return 0;
  const decimals = String(value).split('.')[1]?.length ?? (Math.abs(value) < WHOLE_FROM ? 1 : 0);
  return Math.abs(standardise(metric, { value: value + 0.5 / 10 ** decimals, unit }).value - entry.value);
}

/** Whether two entries give one value. In different units, they may differ by what each lost to rounding. */
export function sameValue(a: Entry, b: Entry, metric: string): boolean {
  const gap = Math.abs(a.value - b.value);
  if (gap > MOST_ROUNDING * Math.abs(a.value)) return false;
  const [one, other] = [a.traits, b.traits];
  if (one.unit !== other.unit || one.comparator !== other.comparator || one.dayTotal !== other.dayTotal) return false;
  if (gap === 0) return true;
  if (one.originalUnit === other.originalUnit || unitIn(a) === unitIn(b)) return false;
  return gap <= roundingOf(a, metric) + roundingOf(b, metric);
}
