import type { DomainEvent } from '@carethread/contracts';
import { recordSpan } from '@carethread/telemetry';

/** Shows an event's stay in the outbox in the trace that caused it. */
export function traceOutbox({ id, type, time, traceparent }: DomainEvent, leftAt: number): void {
  if (!traceparent) return;
  const attributes = { 'messaging.system': 'outbox', 'messaging.message.id': id };
  recordSpan(`outbox ${type}`, { kind: 'internal', from: Date.parse(time), to: leftAt, attributes, traceparent });
}

/** Shows the broker taking an event, once it has. */
export function traceSend({ id, traceparent }: DomainEvent, topic: string, from: number): void {
  if (!traceparent) return;
  const attributes = { 'messaging.system': 'kafka', 'messaging.destination.name': topic, 'messaging.message.id': id };
  recordSpan(`send ${topic}`, { kind: 'producer', from, attributes, traceparent });
}
