import { DateTime } from 'luxon';
import type { Instant, Observation } from '@carethread/contracts';

/** The day on the subject's clock that holds an instant. */
export function dayAround(at: Instant, timeZone: string): { date: string; from: Instant; to: Instant } {
  const start = DateTime.fromISO(at, { zone: timeZone }).startOf('day');
  return {
    date: start.toISODate() as string,
    from: start.toJSDate().toISOString(),
    to: start.endOf('day').toJSDate().toISOString(),
  };
}

/** Cuts a series that is sorted by time at each of the subject's midnights. */
export function byDay(series: readonly Observation[], timeZone: string): { date: string; readings: Observation[] }[] {
  const days: { date: string; readings: Observation[] }[] = [];
  let dayEnd = '';
  for (const reading of series) {
    if (reading.effectiveAt > dayEnd) {
      const local = DateTime.fromMillis(Date.parse(reading.effectiveAt), { zone: timeZone });
      dayEnd = local.endOf('day').toJSDate().toISOString();
      days.push({ date: local.toISODate() as string, readings: [] });
    }
    days.at(-1)?.readings.push(reading);
  }
  return days;
}
