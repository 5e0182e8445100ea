import { v5 as uuidFrom } from 'uuid';
import type { Instant, Trigger } from '@carethread/contracts';
import type { SubjectScope } from '@carethread/store';
import { nextAtOf } from '../evaluate/advance';
import { worldOf } from '../play';

/**
 * Gives the subject a copy of the current version of each trigger of its groups, less those that it overrides, and
 * withdraws the rest. A copy that was cancelled for this subject stays cancelled. Returns the copies that it made.
 */
export async function enrol(scope: SubjectScope, now: Instant): Promise<Trigger[]> {
  const own = await scope.triggers.list();
  const overridden = own.flatMap(({ status, overrides }) => (status === 'active' && overrides ? [overrides] : []));
  const wanted = (await scope.shared.groupTriggers()).filter(
    ({ group, name }) => scope.subject.groups?.includes(group) && !overridden.includes(name),
  );

  for (const copy of own) {
    if (copy.status !== 'active' || !copy.copyOf || wanted.some(({ name }) => name === copy.copyOf?.name)) continue;
    await scope.triggers.save({ ...copy, status: 'lapsed', nextAt: undefined });
  }
  const made: Trigger[] = [];
  for (const { name, version, group, when, then, once } of wanted) {
    const copy = own.find(({ copyOf }) => copyOf?.name === name);
    if (copy?.status === 'cancelled' || (copy?.copyOf?.version === version && copy.status !== 'lapsed')) continue;
    const id = uuidFrom(name, scope.ref.subjectId);
    const draft: Trigger = {
      id,
      when,
      then,
      once,
      basedOn: [],
      status: 'active',
      armed: true,
      createdAt: now,
      copyOf: { name, version, group },
    };
    const trigger = { ...draft, nextAt: nextAtOf(draft, now, await worldOf(scope, draft, [])) };
    await scope.triggers.save(trigger);
    made.push(trigger);
  }
  return made;
}
