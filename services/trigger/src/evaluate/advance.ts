import { leavesOf } from '@carethread/contracts';
import type { Instant, Observation, Threshold, Trigger, When } from '@carethread/contracts';
import { counts, countUpTo, holds, nextTick, readingsMeeting } from './condition';
import type { Moment, World } from './condition';

/** Something that may change whether a condition holds. */
export type Happening = Moment & {
  reading?: Observation;
  /** Tells apart two reported events of one instant, or two corrections of one reading. */
  id?: string;
};

export interface Firing {
  /** Names the occurrence, so that it is recorded once. */
  occurrence: string;
  at: Instant;
  readings: Observation[];
  /** The thresholds that those readings passed. */
  met: Threshold[];
  event?: string;
}

const DAY_MS = 86_400_000;

const watches = (when: When, { tick, event, reading }: Happening) =>
  tick ||
  leavesOf(when).some((leaf) =>
    'event' in leaf ? leaf.event === event : reading && 'metric' in leaf && counts(reading, leaf),
  );

function isSpent(when: When, now: Instant, world: World): boolean {
  if ('all' in when) return when.all.some((part) => isSpent(part, now, world));
  if ('any' in when) return when.any.every((part) => isSpent(part, now, world));
  return ('at' in when || 'until' in when) && nextTick(when, now, world) === undefined;
}

const justBefore = (at: Instant): Instant => new Date(Date.parse(at) - 1).toISOString();

export function nextAtOf({ when, snooze }: Trigger, after: Instant, world: World): Instant | undefined {
  const quiet = snooze && snooze.until > after ? snooze : undefined;
  // A silence that ran out meanwhile is judged when the snooze ends.
  if (quiet && (quiet.repeat || leavesOf(when).some((leaf) => 'silence' in leaf))) return quiet.until;
  return leavesOf(when)
    .flatMap((leaf) => nextTick(leaf, quiet ? justBefore(quiet.until) : after, world) ?? [])
    .sort()[0];
}

/** The two figures of a blood pressure come at one instant, and are judged together. */
const arriveTogether = (one: Happening, next?: Happening) =>
  one.reading && next?.reading && one.at === next.at && one.reading.metric !== next.reading.metric;

/** Someone who asks to be told of a high reading does not mean one from days before they asked. */
const predates = ({ asked, createdAt }: Trigger, { reading, at }: Happening) =>
  reading && asked && Math.min(Date.parse(asked.at), Date.parse(createdAt)) - Date.parse(at) > DAY_MS;

/** Plays happenings, oldest first, past a trigger. `world.readings` holds none of their readings yet. */
export function advance(
  trigger: Trigger,
  happenings: Happening[],
  now: Instant,
  world: World,
): { trigger: Trigger; firings: Firing[] } {
  const { when, snooze } = trigger;
  const readings = new Map([...world.readings].map(([metric, series]) => [metric, [...series]]));
  const present = { ...world, readings };
  const firings: Firing[] = [];
  let { armed } = trigger;
  let fired = {};

  const watched = happenings.filter((candidate) => watches(when, candidate));
  for (const [index, happening] of watched.entries()) {
    const { at, reading, event, tick } = happening;
    const previous = watched[index - 1];
    // Time may have cleared the condition since it last fired.
    if (!previous || !arriveTogether(previous, happening))
      armed ||= !holds(when, { at: tick ? justBefore(at) : at }, present);
    const series = reading && readings.get(reading.metric);
    if (reading && series) series.splice(countUpTo(series, at), 0, reading);
    if (arriveTogether(happening, watched[index + 1])) continue;

    const silenced = (snooze && at < snooze.until) || predates(trigger, happening);
    const owed = tick && snooze?.repeat && at === snooze.until;
    const met = leavesOf(when).filter((leaf): leaf is Threshold => 'op' in leaf && holds(leaf, happening, present));
    const causes = met.flatMap((leaf) => readingsMeeting(leaf, at, present));
    // With "pulse or sugar", a normal pulse must not report an old high sugar.
    const stale = reading && 'any' in when && causes.length > 0 && causes.every(({ effectiveAt }) => effectiveAt < at);
    if (owed || (armed && !silenced && !stale && holds(when, happening, present))) {
      firings.push({
        occurrence: `${trigger.id}/${[reading?.id, happening.id].filter(Boolean).join('/') || at}`,
        at,
        readings: causes,
        met,
        event,
      });
      fired = { lastFiredAt: tick && at < now ? now : at };
      if (trigger.once)
        return { trigger: { ...trigger, ...fired, armed: false, status: 'done', nextAt: undefined }, firings };
      armed = false;
    }
    armed ||= !holds(when, { at }, present);
  }

  // A tick that is due but not yet played stays due. One that was played covers all that were missed with it.
  const ticked = happenings.some(({ tick }) => tick);
  if (!ticked && trigger.nextAt && trigger.nextAt <= now) return { trigger: { ...trigger, ...fired, armed }, firings };
  const spent = isSpent(when, now, present) && !(snooze?.repeat && snooze.until > now);
  return {
    trigger: {
      ...trigger,
      ...fired,
      armed,
      status: spent ? 'done' : 'active',
      nextAt: spent ? undefined : nextAtOf(trigger, now, present),
    },
    firings,
  };
}
