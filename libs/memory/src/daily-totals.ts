import type { Observation } from '@carethread/contracts';
import { byDay } from './series/days';

/** What may stand for a day: its parts added up, its largest whole-day total, and the subject's last word. */
export function contendersOf(day: Observation[]): Observation[] {
  const said = day.findLast(({ sourceId }) => sourceId !== undefined);
  const measured = day.filter(({ sourceId }) => sourceId === undefined);
  const parts = measured.filter(({ dayTotal }) => !dayTotal);
  const last = parts.at(-1);
  const sum = Number(parts.reduce((total, { value }) => total + value, 0).toPrecision(12));
  const added = last && parts.length > 1 ? { ...last, value: sum, original: { value: sum, unit: last.unit } } : last;
  return [added, largest(measured.filter(({ dayTotal }) => dayTotal)), said].filter((one) => one !== undefined);
}

const largest = (readings: Observation[]): Observation | undefined =>
  readings.reduce((best, one) => (best && best.value > one.value ? best : one), readings[0]);

/**
 * One observation for each day of a series that is sorted by time. A device reports parts of a day, which add up, or
 * totals, which already hold the parts; a person reports the day so far, so their last word counts. The largest stands.
 */
export const dailyTotals = (series: Observation[], timeZone: string): Observation[] =>
  byDay(series, timeZone).flatMap(({ readings }) => largest(contendersOf(readings)) ?? []);
