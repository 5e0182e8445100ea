import type { Instant } from '@carethread/contracts';
import type { TaskState } from './session';

const ENOUGH = { share: 0.2, least: 10, most: 500 };

/** A stream of cases that never pauses is learned from after this many quiet periods. */
const MOST_PAUSES = 15;

type Schedule = Pick<TaskState, 'unlearned' | 'staleSince' | 'dueAt'>;

/** Counts one more change. Once there are enough, a window is due as soon as they pause for `quietMs`. */
export function afterChange(state: Schedule & Pick<TaskState, 'learned'>, now: number, quietMs: number): Schedule {
  const unlearned = state.unlearned + 1;
  const enough = Math.min(Math.max(ENOUGH.share * state.learned, ENOUGH.least), ENOUGH.most);
  const { staleSince, dueAt } = state;
  if (unlearned < enough) return { unlearned, staleSince, dueAt };
  const since = staleSince ? Date.parse(staleSince) : now;
  const wanted = Math.min(now + quietMs, since + MOST_PAUSES * quietMs);
  // A time that was set for any other reason is never put off.
  const at = dueAt && !staleSince && Date.parse(dueAt) < wanted ? undefined : wanted;
  return at ? { unlearned, staleSince: instant(since), dueAt: instant(at) } : { unlearned, dueAt };
}

const instant = (ms: number): Instant => new Date(ms).toISOString();
