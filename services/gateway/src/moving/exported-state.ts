import type { Memory, Notification, WorkItem } from '@carethread/contracts';
import type { SubjectScope } from '@carethread/store';
import { reportOf } from '../imports/report';

interface Shown {
  memories: Memory[];
  notifications: Notification[];
  worklist: WorkItem[];
}

/** The parts of an export that let the subject go on elsewhere. They cannot be filtered, so no restricted caller gets them. */
export async function stateOf(scope: SubjectScope, { memories, notifications, worklist }: Shown) {
  const { outgoing } = scope;
  const imports = [];
  for (const job of await scope.imports.all())
    imports.push({ ...(await reportOf(scope, job)), ledger: await outgoing.ledgerOf(job) });
  const cases = await outgoing.cases();
  return {
    // Left out when empty, so that an earlier release can still read the document.
    ...(cases.length > 0 && { cases }),
    notifications: await outgoing.withOccurrences('notifications', notifications),
    worklist: await outgoing.withOccurrences('worklist', worklist),
    imports,
    permits: await scope.permits.all(),
    windows: await scope.windows.open(),
    lastHeardAt: await scope.inputs.lastHeardAt(),
    digestKey: outgoing.digestKey(),
    callerIds: await outgoing.callerIds(new Set(memories.flatMap(({ sourceIds }) => sourceIds))),
  };
}
