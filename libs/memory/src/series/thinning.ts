import { metricOf } from '@carethread/clinical';
import type { Observation, Tally } from '@carethread/contracts';
import { contendersOf } from '../daily-totals';
import { byDay } from './days';

const NOTHING: Tally = { count: 0, sum: 0 };
/** Their readings are shown in pairs, which thinning each alone would part. */
const PAIRED = ['systolic', 'diastolic'];

export const countOf = (series: readonly Observation[]): number =>
  series.reduce((count, { standsFor }) => count + (standsFor?.count ?? 1), 0);

export const meanOf = (series: readonly Observation[]): number =>
  series.reduce((sum, { value, standsFor }) => sum + (standsFor?.sum ?? value), 0) / countOf(series);

function tallyOf(readings: Observation[], metric: string): Tally {
  const tally = { count: readings.length, sum: readings.reduce((sum, { value }) => sum + value, 0) };
  if (metric !== 'glucose') return tally;
  const spread = new Map<number, number>();
  for (const { value } of readings) spread.set(value, (spread.get(value) ?? 0) + 1);
  return { ...tally, spread: [...spread] };
}

/** What was said, or labelled, can be asked for by itself, so it is kept. */
function thinnedDay(readings: Observation[], metric: string): Observation[] {
  const isPlain = ({ sourceId, context }: Observation) => sourceId === undefined && context === undefined;
  const plain = readings.filter(isPlain);
  const [first, last] = [plain[0], plain.at(-1)];
  if (!first) return readings;
  const lowest = plain.reduce((best, one) => (one.value < best.value ? one : best));
  const highest = plain.reduce((best, one) => (one.value > best.value ? one : best));
  const marks = new Set([first, lowest, highest, last]);
  return readings
    .filter((one) => marks.has(one) || !isPlain(one))
    .map((one) => (marks.has(one) ? { ...one, standsFor: one === last ? tallyOf(plain, metric) : NOTHING } : one));
}

/** A few real readings for each of the subject's days, which give the same ends, extremes, count, mean and daily total. */
export function thinned(series: Observation[], metric: string, timeZone: string): Observation[] {
  if (PAIRED.includes(metric)) return series;
  return byDay(series, timeZone).flatMap(({ readings }) =>
    metricOf(metric)?.daily
      ? contendersOf(readings).sort((a, b) => Date.parse(a.effectiveAt) - Date.parse(b.effectiveAt))
      : thinnedDay(readings, metric),
  );
}
