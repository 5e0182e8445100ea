import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Partitioners } from 'kafkajs';
import type { Consumer, EachBatchPayload, Kafka, Message, Producer } from 'kafkajs';
import { orderingKeyOf } from '@carethread/contracts';
import type { DomainEvent } from '@carethread/contracts';
import type { OutboxRow, Store } from '@carethread/store';
import { log, metrics } from '@carethread/telemetry';
import { traceOutbox, traceSend } from '../event-spans';
import { Pump } from '../pump';
import type { Concurrency } from '../slots';
import { Transport } from '../transport';
import type { Burial, PublicEvent } from '../transport';
import { COMMIT_MS, CONSUMER_OPTIONS, kafkaClient } from './client';
import type { KafkaSecurity } from './client';
import { InTopics } from './in-topics';
import { OutTopics } from './out-topics';
import { ReadAhead } from './read-ahead';
import { TenantTopics } from './tenant-topics';
import { DEAD_LETTER_TOPIC, topicOf } from './topics';
import type { TopicLayout } from './topics';

const POLL_MS = 2000;

/** For each partition. A subject's backfill is one event at a time, so this many can wait without hiding a live one. */
const READ_AHEAD = 20_000;

/** A send that failed counts against the broker for this long, unless a later one succeeds. */
const REFUSAL_MS = 30_000;

/** Nobody waits for these. They are sent beside the last step of an input, and would race it for the subject's lock. */
const UNHURRIED = { topics: [topicOf('memory.buffered')], forMs: 50 };

function giveWay(topic: string, sentAt: number): Promise<void> | undefined {
  const ms = Math.min(UNHURRIED.forMs, sentAt + UNHURRIED.forMs - Date.now());
  return ms > 0 && UNHURRIED.topics.includes(topic) ? sleep(ms) : undefined;
}

const messageOf = (event: DomainEvent): Message => ({
  key: orderingKeyOf(event),
  value: JSON.stringify(event),
  headers: { ...(event.backfill && { backfill: 'true' }) },
});

export interface KafkaOptions extends TopicLayout {
  brokers: string[];
  security?: KafkaSecurity;
  concurrency?: Concurrency;
  /** Every replica hears every new event, instead of sharing them out. */
  broadcast?: boolean;
  /** The consumer has stopped for good. */
  onCrash: (error: Error) => void;
}

/** The cluster bus: relays this service's outbox to Kafka, and consumes the topics of its handlers. */
export class KafkaTransport extends Transport {
  protected readonly system = 'kafka';
  private readonly pump = new Pump('relaying the outbox', POLL_MS, () => this.relay());
  private readonly commits = new Pump('committing offsets', COMMIT_MS, () => this.commit());
  private readonly work = new ReadAhead(READ_AHEAD);
  private readonly name = this.store.options.producer;
  private readonly producer: Producer;
  private readonly consumer: Consumer;
  private readonly kafka: Kafka;
  private readonly tenantTopics: TenantTopics;
  private readonly outTopics: OutTopics;
  private inTopics?: InTopics;
  private joined = false;
  private heardAt = 0;
  private refusedAt = 0;

  constructor(
    store: Store,
    private readonly options: KafkaOptions,
  ) {
    super(store, options.concurrency);
    const kafka = (this.kafka = kafkaClient(options.brokers, this.name, options.security));
    this.tenantTopics = new TenantTopics(kafka, store, options);
    this.outTopics = new OutTopics(kafka, this.tenantTopics);
    this.producer = kafka.producer({
      allowAutoTopicCreation: false,
      createPartitioner: Partitioners.DefaultPartitioner,
    });
    this.consumer = kafka.consumer({
      groupId: `carethread-${this.name}${options.broadcast ? `-${randomUUID()}` : ''}`,
      ...CONSUMER_OPTIONS,
    });
  }

  get ready(): boolean {
    return !this.closing && Object.values(this.checks()).every(Boolean);
  }

  override checks(): Record<string, boolean> {
    const now = Date.now();
    const heard = now - this.heardAt < CONSUMER_OPTIONS.sessionTimeout;
    return { broker: heard && now - this.refusedAt > REFUSAL_MS, consumerGroup: heard && this.joined };
  }

  override measure(): void {
    metrics.consumerLag.set({ topics: 'internal' }, this.work.lag);
    if (this.inTopics) metrics.consumerLag.set({ topics: 'in' }, this.inTopics.lag);
  }

  async listen(callback: (error?: unknown) => void): Promise<void> {
    const { consumer, producer, options } = this;
    consumer.on(consumer.events.GROUP_JOIN, () => {
      this.work.abandon();
      [this.joined, this.heardAt] = [true, Date.now()];
    });
    consumer.on(consumer.events.HEARTBEAT, () => (this.heardAt = Date.now()));
    consumer.on(consumer.events.CRASH, ({ payload }) => {
      this.joined = false;
      if (!payload.restart && !this.closing) options.onCrash(payload.error);
    });
    try {
      await Promise.all([producer.connect(), consumer.connect()]);
      await consumer.subscribe({
        topics: [...this.getHandlers().keys()].map(topicOf),
        fromBeginning: !options.broadcast,
      });
      await consumer.run({ autoCommit: false, eachBatch: (payload) => Promise.resolve(this.take(payload)) });
    } catch (error) {
      return callback(error);
    }
    this.store.on('outbox', this.pump.wake);
    this.pump.start();
    this.commits.start();
    this.inTopics = this.receiver && new InTopics(this.kafka, this.tenantTopics, this.receiver, options.concurrency);
    this.inTopics?.start();
    callback();
  }

  async close(): Promise<void> {
    // What the tenants' events have started needs the bus to finish.
    await this.inTopics?.close();
    this.closing = true;
    await this.work.drain();
    await this.commits.stop();
    await this.commit().catch((error: unknown) => log.warn({ error }, 'some events will be delivered again'));
    await this.consumer.disconnect();
    this.store.off('outbox', this.pump.wake);
    await this.pump.stop();
    await this.relay().catch((error: unknown) => log.warn({ error }, 'the last events were left in the outbox'));
    await Promise.all([this.producer.disconnect(), this.outTopics.close()]);
  }

  sendOut(tenantId: string, event: PublicEvent): Promise<void> {
    return this.outTopics.send(tenantId, event);
  }

  protected override async bury(letter: Burial): Promise<void> {
    await super.bury(letter);
    const key = letter.event ? orderingKeyOf(letter.event) : null;
    await this.producer.send({ topic: DEAD_LETTER_TOPIC, messages: [{ key, value: JSON.stringify(letter) }] });
  }

  private take(payload: EachBatchPayload): void {
    const { topic, partition } = payload.batch;
    this.work.take(payload, ({ key, value, offset, headers, timestamp }) => {
      const backfill = headers?.['backfill'] !== undefined;
      return {
        lane: `${key?.toString()}/${backfill}`,
        slots: this.slots.of(topic, backfill),
        after: giveWay(topic, Number(timestamp)),
        run: () => this.deliver(`${topic}/${partition}/${offset}`, () => JSON.parse(value?.toString() ?? 'null')),
      };
    });
  }

  private async commit(): Promise<void> {
    if (this.joined && !this.options.broadcast) await this.work.commit(this.consumer);
  }

  private relay(): Promise<boolean> {
    return this.store.deliveries.relay(this.name, (rows) => this.publish(rows));
  }

  private async publish(rows: OutboxRow[]): Promise<void> {
    const events = rows.map(({ event }) => event as DomainEvent);
    const topicMessages = [...new Set(events.map(({ type }) => type))].map((type) => ({
      topic: topicOf(type),
      messages: events.filter((event) => event.type === type).map(messageOf),
    }));
    const startedAt = Date.now();
    try {
      await this.producer.sendBatch({ topicMessages, acks: -1 });
    } catch (error) {
      this.refusedAt = Date.now();
      throw error;
    }
    this.refusedAt = 0;
    for (const event of events) {
      traceOutbox(event, startedAt);
      traceSend(event, topicOf(event.type), startedAt);
    }
  }
}
