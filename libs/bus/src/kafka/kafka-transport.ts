import { randomUUID } from 'node:crypto';
import { Partitioners } from 'kafkajs';
import type { Consumer, EachMessagePayload, Kafka, Producer } from 'kafkajs';
import { orderingKeyOf } from '@carethread/contracts';
import type { DomainEvent } from '@carethread/contracts';
import type { OutboxRow, Store } from '@carethread/store';
import { Pump } from '../pump';
import { Transport } from '../transport';
import type { Burial, PublicEvent } from '../transport';
import { CONSUMER_OPTIONS, HEARTBEAT_MS, kafkaClient } from './client';
import type { KafkaSecurity } from './client';
import { InTopics } from './in-topics';
import { OutTopics } from './out-topics';
import { TenantTopics } from './tenant-topics';
import { DEAD_LETTER_TOPIC, topicOf } from './topics';
import type { TopicLayout } from './topics';

const POLL_MS = 2000;
const CONCURRENT_PARTITIONS = 4;

export interface KafkaOptions extends TopicLayout {
  brokers: string[];
  security?: KafkaSecurity;
  /** Every replica hears every new event, instead of sharing them out. */
  broadcast?: boolean;
  /** The consumer has stopped for good. */
  onCrash: (error: Error) => void;
}

/** The cluster bus: relays this service's outbox to Kafka, and consumes the topics of its handlers. */
export class KafkaTransport extends Transport {
  private readonly pump = new Pump('relaying the outbox', POLL_MS, () =>
    this.store.deliveries.relay(this.name, (rows) => this.publish(rows)),
  );
  private readonly name = this.store.options.producer;
  private readonly producer: Producer;
  private readonly consumer: Consumer;
  private readonly kafka: Kafka;
  private readonly tenantTopics: TenantTopics;
  private readonly outTopics: OutTopics;
  private inTopics?: InTopics;
  private joined = false;

  constructor(
    store: Store,
    private readonly options: KafkaOptions,
  ) {
    super(store);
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
    return this.joined && !this.closing;
  }

  async listen(callback: (error?: unknown) => void): Promise<void> {
    const { consumer, producer, options } = this;
    consumer.on(consumer.events.GROUP_JOIN, () => (this.joined = true));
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
      await consumer.run({
        autoCommit: !options.broadcast,
        partitionsConsumedConcurrently: CONCURRENT_PARTITIONS,
        eachMessage: (payload) => this.consume(payload),
      });
    } catch (error) {
      return callback(error);
    }
    this.store.on('outbox', this.pump.wake);
    this.pump.start();
    this.inTopics = this.receiver && new InTopics(this.kafka, this.tenantTopics, this.receiver);
    this.inTopics?.start();
    callback();
  }

  async close(): Promise<void> {
    // What the tenants' events have started needs the bus to finish.
    await this.inTopics?.close();
    this.closing = true;
    await this.consumer.disconnect();
    this.store.off('outbox', this.pump.wake);
    await this.pump.stop();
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

  private async consume(payload: EachMessagePayload): Promise<void> {
    const { topic, partition, message } = payload;
    // kafkajs sends no heartbeat during a handler. If one fails, the next fetch finds out why.
    const beating = setInterval(() => void payload.heartbeat().catch(() => undefined), HEARTBEAT_MS);
    try {
      await this.deliver(`${topic}/${partition}/${message.offset}`, () =>
        JSON.parse(message.value?.toString() ?? 'null'),
      );
    } finally {
      clearInterval(beating);
    }
  }

  private async publish(rows: OutboxRow[]): Promise<void> {
    const events = rows.map(({ event }) => event as DomainEvent);
    const topicMessages = [...new Set(events.map(({ type }) => type))].map((type) => ({
      topic: topicOf(type),
      messages: events
        .filter((event) => event.type === type)
        .map((event) => ({ key: orderingKeyOf(event), value: JSON.stringify(event) })),
    }));
    await this.producer.sendBatch({ topicMessages, acks: -1 });
  }
}
