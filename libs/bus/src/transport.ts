import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '@nestjs/microservices';
import type { CustomTransportStrategy } from '@nestjs/microservices';
import { lastValueFrom } from 'rxjs';
import { parseEvent } from '@carethread/contracts';
import type { DomainEvent } from '@carethread/contracts';
import { isOutage, NoSuchSubjectError, unlessSubjectIsGone } from '@carethread/store';
import type { DeadLetter, Store } from '@carethread/store';
import { continueTrace, describeError, log, metrics } from '@carethread/telemetry';
import { failWorkOf } from './replay';
import { type Concurrency, Slots } from './slots';

const RETRY_DELAYS_MS = [100, 400];
const OUTAGE_DELAY_MS = 1000;

export const traceIdOf = (event?: DomainEvent): string | undefined => event?.traceparent?.split('-')[1];

export type Burial = Omit<DeadLetter, 'id' | 'failedAt'>;

/** A CloudEvent for a tenant's own systems. Unlike an internal event, it carries health text. */
export interface PublicEvent {
  specversion: '1.0';
  id: string;
  source: string;
  type: string;
  /** The caller's id for the subject. Empty in the answer to an event that named none, and then not sent. */
  subject: string;
  time: string;
  datacontenttype: 'application/json';
  data: unknown;
  /** The id of the tenant's event that this one answers. */
  causationid?: string;
  /** That event's own `correlationid`, or else its id. */
  correlationid?: string;
  traceparent?: string;
}

/** A record of a tenant's in topic, as it was produced. */
export interface InRecord {
  /** From the topic's name. */
  tenantId: string;
  partition: number;
  offset: string;
  /** When the broker took it. */
  appendedAt: string;
  key?: string;
  /** By lower-case name. */
  headers: Record<string, string>;
  value: Buffer;
  /** Why it could not be read, if it only stands in for what was produced. */
  fault?: string;
}

/** If it rejects, it is given the record again. `stopping` says that a failure is no longer the record's fault. */
export type Receiver = (record: InRecord, stopping: AbortSignal) => Promise<void>;

/** What both transports do with an event: check it, trace it, retry it, and set it aside if it keeps failing. */
export abstract class Transport extends Server implements CustomTransportStrategy {
  /** Stops Nest from logging a handler's error, whose message could quote health text. */
  override readonly propagatesEventHandlerErrors = true;
  protected closing = false;
  protected receiver?: Receiver;

  protected readonly slots: Slots;
  /** As spans name it. */
  protected abstract readonly system: string;

  constructor(
    protected readonly store: Store,
    concurrency?: Concurrency,
  ) {
    super();
    this.slots = new Slots(concurrency);
  }

  /** Whether events are being sent and received. */
  abstract get ready(): boolean;

  /** Whether each server or membership that the bus needs is there. */
  checks(): Record<string, boolean> {
    return { bus: this.ready };
  }

  /** Brings the gauges up to date, for a scrape. */
  measure(): void {}

  /** Sends an event to the tenant's out topic, where there are topics. */
  abstract sendOut(tenantId: string, event: PublicEvent): Promise<void>;

  /** Names who takes the records of the tenants' in topics, where there are topics. Call it before `listen`. */
  receiveWith(receiver: Receiver): void {
    this.receiver = receiver;
  }

  on(): never {
    throw new TypeError('this transport has no events of its own');
  }

  unwrap(): never {
    throw new TypeError('this transport does not expose its client');
  }

  /** Resolves once the event is handled or buried. If it rejects, the event must be delivered again. */
  protected async deliver(origin: string, read: () => unknown): Promise<void> {
    let event: DomainEvent;
    try {
      event = parseEvent(read());
    } catch (error) {
      return this.bury({ consumer: this.store.options.producer, origin, error: describeError(error) });
    }
    const handler = this.getHandlerByPattern(event.type);
    if (!handler) return;
    const service = String(handler.extras?.['service']);
    const attributes = {
      'carethread.service': service,
      'messaging.system': this.system,
      'messaging.message.id': event.id,
    };
    const waited = Math.max(0, Date.now() - Date.parse(event.time)) / 1000;
    metrics.eventWait.observe({ service, precedence: event.backfill ? 'backfill' : 'live' }, waited);
    const attempt = async () =>
      lastValueFrom(this.transformToObservable(await handler(event)), { defaultValue: undefined });

    for (let failures = 0; ;) {
      const stopTimer = metrics.eventSeconds.startTimer({ service, type: event.type });
      try {
        await continueTrace(`${service} ${event.type}`, event.traceparent, attributes, attempt);
        return void stopTimer();
      } catch (error) {
        if (error instanceof NoSuchSubjectError) return;
        if (this.closing) throw error;
        const delay = isOutage(error) ? OUTAGE_DELAY_MS : RETRY_DELAYS_MS[failures++];
        if (delay === undefined) return this.bury({ consumer: service, origin, event, error: describeError(error) });
        log.warn(
          { service, eventId: event.id, traceId: traceIdOf(event), error },
          'an event failed, and will be tried again',
        );
        await sleep(delay);
      }
    }
  }

  protected async bury(letter: Burial): Promise<void> {
    const { consumer, event, origin, error } = letter;
    await this.store.deliveries.bury(letter);
    if (event) await failWorkOf(this.store, event).catch(unlessSubjectIsGone);
    metrics.deadLetters.inc({ service: consumer });
    log.error(
      { service: consumer, eventId: event?.id, traceId: traceIdOf(event), origin, cause: error },
      'an event was set aside as a dead letter',
    );
  }
}
