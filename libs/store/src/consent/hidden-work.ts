import type { Requester, WorkItem, WorklistQuery } from '@carethread/contracts';
import { unlessSubjectIsGone } from '../errors';
import type { Store } from '../store';

/** By id, what a requester gets in place of each worklist item that it may not read: a masked one, or nothing. */
export async function hiddenWork(store: Store, tenantId: string, query: WorklistQuery, reader: Requester) {
  const standIns = new Map<string, WorkItem | undefined>();
  for (const subjectId of await store.consents.onWorklist(tenantId, query)) {
    try {
      await store.read({ tenantId, subjectId, reader }, async ({ veil, whole }) => {
        if (!veil) return;
        for (const item of await whole.worklist.latest()) {
          const shown = veil.workItem(item);
          if (shown !== item) standIns.set(item.id, shown);
        }
      });
    } catch (error) {
      unlessSubjectIsGone(error);
    }
  }
  return standIns;
}
