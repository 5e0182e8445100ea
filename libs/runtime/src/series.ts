import { metricOf } from '@carethread/clinical';
import type { Observation, SeriesRange } from '@carethread/contracts';
import { dailyTotals, dayAround, daySummaries, targetOf } from '@carethread/memory';
import type { DaySummary } from '@carethread/memory';
import type { SubjectScope, TimeRange } from '@carethread/store';

/** How many readings are read whole: a period that was asked about (90 days of a glucose sensor), or the newest. */
const WHOLE = { asked: 30_000, newest: 5000 };

export const isDaily = (metric: string): boolean => metricOf(metric)?.daily === true;

/** A metric as it is read everywhere: oldest first, and steps and sleep as one total for each of the subject's days. */
export async function readSeries(
  { observations, subject }: SubjectScope,
  metric: string,
  range: TimeRange,
  last?: number,
): Promise<Observation[]> {
  if (!isDaily(metric)) return observations.series(metric, range, last);
  const { to } = range;
  const from = (last && (await observations.startOfLast(metric, range, last))) || range.from;
  const parts = await observations.overview(metric, { from: from && dayAround(from, subject.timeZone).from, to });
  const totals = dailyTotals(parts, subject.timeZone).filter(
    ({ effectiveAt }) => !range.from || effectiveAt >= range.from,
  );
  return last === undefined ? totals : totals.slice(-last);
}

/** As `readSeries`, at a cost that grows with the days and not with the readings: dense days come from their summaries. */
export function readThinned(scope: SubjectScope, metric: string, wanted: SeriesRange): Promise<Observation[]> {
  const { last, focus, ...range } = wanted;
  if (isDaily(metric) || last !== undefined) return readSeries(scope, metric, range, last);
  return scope.observations.overview(metric, range, focus ? WHOLE.asked : WHOLE.newest, focus);
}

/** A summary for each of the subject's days, oldest first. */
export async function readDays(scope: SubjectScope, metric: string, range: TimeRange): Promise<DaySummary[]> {
  const series = await (isDaily(metric)
    ? readSeries(scope, metric, range)
    : scope.observations.overview(metric, range));
  const { set } = await scope.memories.load();
  return daySummaries(series, scope.subject.timeZone, (at) => targetOf(metric, set, at));
}
