import { v5 as uuidFrom } from 'uuid';
import type { PublicEvent } from '@carethread/bus';
import type { InAttributes, OutEventType } from '@carethread/contracts';
import type { MemoryChanges } from '@carethread/store';
import { currentTraceparent } from '@carethread/telemetry';

const CHANGES_PER_EVENT = 100;

/** As much of the tenant's event as could be read. */
export type Cause = Partial<Pick<InAttributes, 'id' | 'subject' | 'correlationid'>>;

export interface OutEvent {
  type: OutEventType;
  data: unknown;
}

/** `identity` decides the id, so that an event which is sent again after a crash can be known for the same. */
export const publicEventOf = (
  tenantId: string,
  identity: unknown[],
  cause: Cause,
  { type, data }: OutEvent,
): PublicEvent => ({
  specversion: '1.0',
  id: uuidFrom(JSON.stringify([type, ...identity]), tenantId),
  source: `/carethread/${tenantId}`,
  type,
  subject: cause.subject ?? '',
  time: new Date().toISOString(),
  datacontenttype: 'application/json',
  causationid: cause.id,
  correlationid: cause.correlationid ?? cause.id,
  traceparent: currentTraceparent(),
  data,
});

/** None if nothing changed, and several if one could outgrow a record. */
export function memoryEventsOf({ changed, removed }: MemoryChanges): OutEvent[] {
  const parts = Math.max(Math.ceil(changed.length / CHANGES_PER_EVENT), removed.length > 0 ? 1 : 0);
  return Array.from({ length: parts }, (_, part) => ({
    type: 'carethread.memory.changed.v1',
    data: {
      changed: changed.slice(part * CHANGES_PER_EVENT, (part + 1) * CHANGES_PER_EVENT),
      removed: part === 0 ? removed : [],
    },
  }));
}
