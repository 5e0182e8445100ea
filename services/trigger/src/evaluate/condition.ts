import { standardise } from '@carethread/clinical';
import type { Instant, Leaf, Observation, Threshold, When } from '@carethread/contracts';
import { nextOccurrence, shift } from './schedule';

/** What a trigger's condition is judged against. */
export interface World {
  timeZone: string;
  /** When the trigger was made. */
  since: Instant;
  lastHeardAt?: Instant;
  /** When the subject last became active. No silence counts from before it. */
  resumedAt?: Instant;
  /** Each watched metric's readings so far, oldest first. */
  readings: ReadonlyMap<string, readonly Observation[]>;
}

/** `tick` and `event` are true only of the instant at which they happen. */
export interface Moment {
  at: Instant;
  tick?: boolean;
  event?: string;
}

const COMPARE: Record<Threshold['op'], (value: number, bound: number) => boolean> = {
  '<': (value, bound) => value < bound,
  '<=': (value, bound) => value <= bound,
  '>': (value, bound) => value > bound,
  '>=': (value, bound) => value >= bound,
  '==': (value, bound) => value === bound,
};

export const counts = (reading: Observation, { metric, context }: Pick<Threshold, 'context'> & { metric?: string }) =>
  reading.metric === metric && (!context || !reading.context || reading.context === context);

/** How many readings of a series, which is sorted by time, are no later than an instant. */
export function countUpTo(series: readonly Observation[], at: Instant): number {
  let [low, high] = [0, series.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((series[middle] as Observation).effectiveAt <= at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The readings that meet the threshold at that instant, or none if too few do. */
export function readingsMeeting(threshold: Threshold, at: Instant, world: World): Observation[] {
  const { metric, op, value, unit, count = 1, within } = threshold;
  const bound = unit === undefined ? value : standardise(metric, { value, unit }).value;
  const series = world.readings.get(metric) ?? [];
  const start = within ? countUpTo(series, shift(at, within, -1, world.timeZone)) : 0;
  const met: Observation[] = [];
  for (let index = countUpTo(series, at) - 1; index >= start && met.length < count; index--) {
    const reading = series[index] as Observation;
    if (!counts(reading, threshold)) continue;
    if (COMPARE[op](reading.value, bound)) met.push(reading);
    else if (!within) break;
  }
  return met.length === count ? met.reverse() : [];
}

function silentFrom({ silence, metric }: Extract<Leaf, { silence: string }>, world: World): Instant {
  const last = (metric ? world.readings.get(metric)?.at(-1)?.effectiveAt : world.lastHeardAt) ?? world.since;
  const from = [last, world.resumedAt ?? last].reduce((a, b) => (a > b ? a : b), world.since);
  return shift(from, silence, 1, world.timeZone);
}

/** The next instant, later than `after`, at which time alone makes the leaf true. */
export function nextTick(leaf: Leaf, after: Instant, world: World): Instant | undefined {
  if ('every' in leaf) {
    const { every, from, until } = leaf;
    const next = from && from > after ? from : nextOccurrence(every, from ?? world.since, after, world.timeZone);
    return until && next > until ? undefined : next;
  }
  const tick = 'at' in leaf ? leaf.at : 'silence' in leaf ? silentFrom(leaf, world) : undefined;
  return tick !== undefined && tick > after ? tick : undefined;
}

export function holds(when: When, moment: Moment, world: World): boolean {
  if ('all' in when) return when.all.every((part) => holds(part, moment, world));
  if ('any' in when) return when.any.some((part) => holds(part, moment, world));
  if ('not' in when) return !holds(when.not, moment, world);
  if ('event' in when) return moment.event === when.event;
  if ('silence' in when) return moment.at >= silentFrom(when, world);
  if ('op' in when) return readingsMeeting(when, moment.at, world).length > 0;
  return moment.tick === true && nextTick(when, new Date(Date.parse(moment.at) - 1).toISOString(), world) === moment.at;
}
