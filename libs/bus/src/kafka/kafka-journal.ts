import { randomUUID } from 'node:crypto';
import { Partitioners } from 'kafkajs';
import type { Admin, Kafka, Producer } from 'kafkajs';
import type { Journal } from '../journal';
import { kafkaClient } from './client';
import type { KafkaSecurity } from './client';
import { ensureTopics, topicOf } from './topics';

const FOR_EVER = { 'retention.ms': -1, 'retention.bytes': -1 };

/** A topic of one partition that is kept for ever. It connects when it is first used. */
export class KafkaJournal implements Journal {
  private readonly kafka: Kafka;
  private readonly topic: string;
  private readonly admin: Admin;
  private readonly producer: Producer;
  private exists = false;

  constructor(
    brokers: string[],
    name: string,
    private readonly options: { security?: KafkaSecurity; replicationFactor?: number },
  ) {
    this.kafka = kafkaClient(brokers, name, options.security);
    this.topic = topicOf(name);
    this.admin = this.kafka.admin();
    this.producer = this.kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
  }

  async append(lines: string[]): Promise<void> {
    await this.ensure();
    await this.producer.connect();
    await this.producer.send({ topic: this.topic, messages: lines.map((value) => ({ value })) });
  }

  async end(): Promise<number> {
    await this.ensure();
    await this.admin.connect();
    const [offsets] = await this.admin.fetchTopicOffsets(this.topic);
    return Number(offsets?.high ?? 0);
  }

  async read(from: number, to: number): Promise<string[]> {
    const { topic } = this;
    const consumer = this.kafka.consumer({ groupId: `carethread-journal-${randomUUID()}`, maxWaitTimeInMs: 200 });
    const lines: string[] = [];
    try {
      await consumer.connect();
      await consumer.subscribe({ topic, fromBeginning: true });
      await new Promise<void>((resolve, reject) => {
        consumer.on(consumer.events.CRASH, ({ payload }) => reject(payload.error));
        consumer
          .run({
            autoCommit: false,
            eachMessage: async ({ message: { offset, value } }) => {
              if (Number(offset) < to) lines.push(String(value));
              if (Number(offset) >= to - 1) resolve();
            },
          })
          .catch(reject);
        consumer.seek({ topic, partition: 0, offset: String(from) });
      });
      return lines;
    } finally {
      await consumer.disconnect();
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.admin.disconnect(), this.producer.disconnect()]);
  }

  private async ensure(): Promise<void> {
    const layout = { partitions: 1, replicationFactor: this.options.replicationFactor };
    if (!this.exists) await ensureTopics(this.kafka, [this.topic], layout, FOR_EVER);
    this.exists = true;
  }
}
