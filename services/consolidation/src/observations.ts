import type { Instant, Observation } from '@carethread/contracts';
import { byDay, meanOf } from '@carethread/memory';
import { isDaily, readSeries } from '@carethread/runtime';
import type { SubjectScope } from '@carethread/store';
import { DAY } from './patterns/days';
import { RULES } from './patterns/rules';

/** A day's extremes would mislead, so a day that was thinned is given by its mean. What was said or labelled stays. */
function withMeans(series: Observation[], timeZone: string): Observation[] {
  return byDay(series, timeZone).flatMap(({ readings }) => {
    const plain = readings.filter(({ sourceId, context }) => sourceId === undefined && context === undefined);
    const carrier = plain.findLast(({ standsFor }) => standsFor?.count);
    if (!carrier) return readings;
    const { id, metric, unit, effectiveAt } = carrier;
    const value = Number(meanOf(plain).toPrecision(6));
    const told = readings.filter(({ sourceId, context }) => sourceId !== undefined || context !== undefined);
    return [...told, { id, metric, value, unit, effectiveAt, original: { value, unit } }];
  });
}

/** The readings that a window looks for patterns in. Its cost is bounded however often a device reports. */
export async function observationsUpTo(scope: SubjectScope, to: Instant): Promise<Observation[]> {
  const { observations, subject } = scope;
  const series: Observation[][] = [];
  for (const { metric, count, lastAt } of await observations.metrics(to)) {
    if (count < RULES.fewestOccasions) continue;
    const from = new Date(Date.parse(lastAt) - (RULES.horizonBlocks * RULES.blockDays + 1) * DAY).toISOString();
    if (count <= RULES.mostObservations) series.push(await observations.series(metric, { from, to }));
    else if (isDaily(metric)) series.push(await readSeries(scope, metric, { from, to }));
    else series.push(withMeans(await observations.overview(metric, { from, to }), subject.timeZone));
  }
  return series.flat();
}
