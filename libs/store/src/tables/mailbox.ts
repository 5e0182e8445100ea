import { randomUUID } from 'node:crypto';
import { EVENT_VERSION } from '@carethread/contracts';
import type { DomainEvent, EventData, EventType } from '@carethread/contracts';
import { currentTraceparent } from '@carethread/telemetry';
import { withTheNext } from '../database/statements';
import type { Session } from './session';

/** What people wait for keeps its speed even when a backfill sets it off. */
const ALWAYS_LIVE: EventType[] = ['input.settled', 'trigger.fired', 'alert.raised'];

/** The outbox and the inbox, written in the same transaction as the work that they announce or mark as done. */
export class Mailbox {
  emitted = false;
  /** Whether the event being handled is a step of a backfill, as those that follow from it then are. */
  inBackfill = false;

  constructor(
    private readonly session: Pick<Session, 'db' | 'owner'>,
    private readonly producer: string,
  ) {}

  async emit<T extends EventType>(
    type: T,
    data: EventData<T>,
    traceparent = currentTraceparent(),
    backfill = this.inBackfill && !ALWAYS_LIVE.includes(type),
  ): Promise<void> {
    const { db, owner } = this.session;
    const event: DomainEvent<T> = {
      id: randomUUID(),
      type,
      version: EVENT_VERSION,
      time: new Date().toISOString(),
      tenantId: owner.tenant_id,
      subjectId: owner.subject_id,
      traceparent,
      ...(backfill && { backfill }),
      data,
    };
    await db
      .insertInto('outbox')
      .values({ tenant_id: owner.tenant_id, producer: this.producer, event: JSON.stringify(event), backfill })
      .modifyEnd(withTheNext)
      .execute();
    this.emitted = true;
  }

  /** False if this consumer has handled the event before. */
  async markHandled(consumer: string, eventId: string): Promise<boolean> {
    const inserted = await this.session.db
      .insertInto('inbox')
      .values({ tenant_id: this.session.owner.tenant_id, consumer, event_id: eventId })
      .onConflict((conflict) => conflict.doNothing())
      .returning('event_id')
      .execute();
    return inserted.length > 0;
  }
}
