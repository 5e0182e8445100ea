import { isActive } from '@carethread/contracts';
import type { Instant, Subject, Trigger } from '@carethread/contracts';
import type { SubjectScope } from '@carethread/store';
import { play } from './play';

/** Whether something that was set up at `setAt` came due while the subject was not active. */
export const isMissed = (subject: Subject, setAt: Instant, dueAt: Instant): boolean =>
  !isActive(subject) ||
  (subject.statusSince !== undefined && setAt <= subject.statusSince && dueAt <= subject.statusSince);

/** Drops a trigger's due time without firing. It gets its next one when the subject is active. */
export async function passOver(scope: SubjectScope, trigger: Trigger, now: Instant): Promise<Trigger> {
  const waiting = { ...trigger, nextAt: undefined };
  await scope.triggers.save(waiting);
  return isActive(scope.subject) ? (await play(scope, waiting, [], now)).trigger : waiting;
}
