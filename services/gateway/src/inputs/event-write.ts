import type { EventBody } from '@carethread/contracts';
import { futureWarnings } from './write';
import type { Write } from './write';

export function eventWrite(body: EventBody): Write {
  const { id, occurredAt = new Date().toISOString(), ...event } = body;
  return {
    claim: { namespace: 'event', id, body },
    work: () => ({
      request: { kind: 'event', ...event, occurredAt },
      outcome: { warnings: futureWarnings('occurredAt', [occurredAt]) },
    }),
  };
}
