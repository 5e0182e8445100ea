import { isDeepStrictEqual } from 'node:util';
import { leavesOf } from '@carethread/contracts';
import type { Instant, Notification, Observation, Trigger } from '@carethread/contracts';
import { dayAround } from '@carethread/memory';
import { isDaily, readSeries } from '@carethread/runtime';
import type { SubjectScope } from '@carethread/store';
import { advance } from './evaluate/advance';
import type { Happening } from './evaluate/advance';
import type { World } from './evaluate/condition';
import { shift } from './evaluate/schedule';
import { spansOf } from './evaluate/spans';
import { notificationOf } from './notification';

const inOrder = (a: Instant, b: Instant) => Number(a > b) - Number(a < b);
const byTime = (a: Observation, b: Observation) => inOrder(a.effectiveAt, b.effectiveAt);

/** Loads just the readings that the trigger's condition can reach from those instants, and the newest for a silence. */
export async function worldOf(scope: SubjectScope, trigger: Trigger, instants: Instant[]): Promise<World> {
  const { timeZone } = scope.subject;
  const leaves = leavesOf(trigger.when);
  const readings = new Map<string, Observation[]>();
  for (const leaf of leaves) {
    if (!('metric' in leaf) || !leaf.metric) continue;
    const { metric } = leaf;
    const { within, count = 1 } = 'op' in leaf ? leaf : {};
    const found = [readings.get(metric) ?? []];
    for (const span of spansOf(instants)) {
      const from = within ? shift(span.from, within, -1, timeZone) : span.from;
      const to = isDaily(metric) ? dayAround(span.to, timeZone).to : span.to;
      const start = isDaily(metric) ? dayAround(from, timeZone).from : from;
      found.push(await readSeries(scope, metric, { to: new Date(Date.parse(start) - 1).toISOString() }, count));
      found.push(await readSeries(scope, metric, { from: start, to }));
    }
    if ('silence' in leaf) found.push(await readSeries(scope, metric, {}, 1));
    const series = [...new Map(found.flat().map((reading) => [reading.id, reading])).values()];
    readings.set(metric, series.sort(byTime));
  }
  const lastHeardAt = leaves.some((leaf) => 'silence' in leaf) ? await scope.inputs.lastHeardAt() : undefined;
  return {
    timeZone,
    since: trigger.asked?.at ?? trigger.createdAt,
    lastHeardAt,
    resumedAt: scope.subject.statusSince,
    readings,
  };
}

/** Takes the new readings out of the stored series, to be played one by one. A daily metric is played as its day's total. */
function replayOf(happenings: Happening[], world: World): { happenings: Happening[]; world: World } {
  const ids = new Set(happenings.flatMap(({ reading }) => reading?.id ?? []));
  const again = happenings.find(({ reading }) => reading)?.id;
  // A correction of any part changes its day's total; a new part does so only as the day's last.
  const keyOf = ({ metric, effectiveAt }: Observation) =>
    `${metric}/${again ? dayAround(effectiveAt, world.timeZone).date : effectiveAt}`;
  const days = new Set(happenings.flatMap(({ reading }) => (reading && isDaily(reading.metric) ? keyOf(reading) : [])));
  const isNew = (reading: Observation) => ids.has(reading.id) || (isDaily(reading.metric) && days.has(keyOf(reading)));
  const fresh = [...world.readings.values()].flat().filter(isNew);
  return {
    happenings: [
      ...happenings.filter(({ reading }) => !reading),
      ...fresh.map((reading) => ({ at: reading.effectiveAt, reading, id: again })),
    ].sort((a, b) => inOrder(a.at, b.at)),
    world: {
      ...world,
      readings: new Map(
        [...world.readings].map(([metric, series]) => [metric, series.filter((reading) => !isNew(reading))]),
      ),
    },
  };
}

/** Plays happenings past one trigger, and stores its new state and its firings. */
export async function play(scope: SubjectScope, trigger: Trigger, happenings: Happening[], now: Instant) {
  const metrics = new Set(leavesOf(trigger.when).map((leaf) => ('metric' in leaf ? leaf.metric : undefined)));
  const own = happenings.filter(({ reading }) => !reading || metrics.has(reading.metric));
  const replay = replayOf(
    own,
    await worldOf(
      scope,
      trigger,
      own.map(({ at }) => at),
    ),
  );
  const result = advance(trigger, replay.happenings, now, replay.world);
  if (!isDeepStrictEqual(result.trigger, { nextAt: undefined, ...trigger })) await scope.triggers.save(result.trigger);

  const notifications: Notification[] = [];
  for (const firing of result.firings) {
    const memories = trigger.basedOn.length > 0 ? (await scope.memories.load()).set : undefined;
    const basedOn = trigger.basedOn.flatMap((id) => memories?.get(id) ?? []).map(({ id, text }) => ({ id, text }));
    const notification = { ...notificationOf(trigger, firing, scope.subject, now), basedOn };
    if (!(await scope.triggers.notify(firing.occurrence, notification))) continue;
    await scope.mailbox.emit('trigger.fired', { triggerId: trigger.id, notificationId: notification.id });
    notifications.push(notification);
  }
  return { trigger: result.trigger, notifications };
}
