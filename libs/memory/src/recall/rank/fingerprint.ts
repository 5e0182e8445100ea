import type { Fingerprint, Memory } from '@carethread/contracts';
import type { Candidate } from './candidate';

/** 1 for the same innermost task, less for a parent, child or sibling task, 0 for none in common. */
export function taskMatch(current: readonly string[], stored: readonly string[]): number {
  if (current.length === 0 || stored.length === 0) return 0;
  // "Flights" under one trip is not "flights" under another.
  if (current.length > 1 && stored.length > 1 && !current.slice(0, -1).some((task) => stored.includes(task))) {
    return stored.slice(0, -1).includes(current.at(-1) as string) ? 0.9 : 0;
  }
  if (current.at(-1) === stored.at(-1)) return 1;
  if (stored.includes(current.at(-1) as string)) return 0.9;
  if (current.includes(stored.at(-1) as string)) return 0.7;
  return (0.5 * current.filter((task) => stored.includes(task)).length) / current.length;
}

/** Both were made in the very same task. */
export const sameTask = ({ fingerprint: a }: Memory, { fingerprint: b }: Memory): boolean =>
  a.tasks.length > 0 && a.tasks.length === b.tasks.length && a.tasks.every((task, depth) => b.tasks[depth] === task);

/**
 * Compares the present situation with a memory's, layer by layer. The clock and confidence only tell apart memories that
 * the task or the entities already match: alone they say nothing.
 */
export function matchFingerprint(
  present: Fingerprint,
  stored: Fingerprint,
  withConfidence: boolean,
): Candidate['signals'] {
  const task = taskMatch(present.tasks, stored.tasks);
  const shared = present.entities.filter((entity) =>
    stored.entities.some((other) => other.toLowerCase() === entity.toLowerCase()),
  );
  const entities = shared.length / (present.entities.length || 1);
  if (task + entities === 0) return {};
  const hours = Math.abs(present.time.hour - stored.time.hour);
  const clock =
    0.7 * (1 - Math.min(hours, 24 - hours) / 12) + 0.3 * Number(present.time.weekday === stored.time.weekday);
  return {
    task,
    entities,
    clock,
    confidence: withConfidence ? 1 - Math.abs(present.confidence - stored.confidence) : 0,
  };
}
