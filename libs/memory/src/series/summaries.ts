import type { Instant, Observation } from '@carethread/contracts';
import { byDay } from './days';
import type { Target } from './targets';
import { countOf, meanOf } from './thinning';

/** 3.9 and 10.0 mmol/L convert to just over 70 and 180 mg/dL, yet stand for the same limits. */
const ROUNDING = 0.6;

/** Percentages of the readings. */
export interface Shares {
  below: number;
  within: number;
  above: number;
}

export interface DaySummary {
  date: string;
  count: number;
  mean: number;
  min: number;
  max: number;
  unit: string;
  timeInRange?: Shares & Pick<Target, 'low' | 'high'>;
}

/** How a glucose series, thinned or whole, lies against a range. */
export function sharesOf(series: readonly Observation[], range: Pick<Target, 'low' | 'high'>): Shares {
  const { low = -Infinity, high = Infinity } = range;
  const counts = { below: 0, within: 0, above: 0 };
  for (const reading of series) {
    for (const [value, count] of reading.standsFor ? (reading.standsFor.spread ?? []) : [[reading.value, 1] as const])
      counts[value < low - ROUNDING ? 'below' : value > high + ROUNDING ? 'above' : 'within'] += count;
  }
  const total = countOf(series);
  const percent = (count: number) => Number(((100 * count) / total).toFixed(1));
  return { below: percent(counts.below), within: percent(counts.within), above: percent(counts.above) };
}

/** One summary for each of the subject's days that has a reading, oldest first. */
export function daySummaries(
  series: readonly Observation[],
  timeZone: string,
  targetAt: (at: Instant) => Target | undefined,
): DaySummary[] {
  return byDay(series, timeZone).map(({ date, readings }) => {
    const { metric, unit, effectiveAt } = readings.at(-1) as Observation;
    const target = metric === 'glucose' ? targetAt(effectiveAt) : undefined;
    return {
      date,
      count: countOf(readings),
      mean: Number(meanOf(readings).toPrecision(6)),
      min: readings.reduce((least, { value }) => Math.min(least, value), Infinity),
      max: readings.reduce((most, { value }) => Math.max(most, value), -Infinity),
      unit,
      timeInRange: target && { ...sharesOf(readings, target), low: target.low, high: target.high },
    };
  });
}
