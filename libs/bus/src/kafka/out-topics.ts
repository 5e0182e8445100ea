import { Partitioners } from 'kafkajs';
import type { Kafka, Message, Producer } from 'kafkajs';
import type { PublicEvent } from '../transport';
import type { TenantTopics } from './tenant-topics';
import { outTopicOf } from './topics';

const HEADERS = { 'content-type': 'application/cloudevents+json' };

/**
 * Writes to the tenants' out topics. A kafkajs producer asks after every topic that it has ever used, and once one is
 * deleted can send to none. So this one is apart from the outbox's, and is replaced when it fails.
 */
export class OutTopics {
  private producer?: Promise<Producer>;

  constructor(
    private readonly kafka: Kafka,
    private readonly topics: TenantTopics,
  ) {}

  async send(tenantId: string, event: PublicEvent): Promise<void> {
    const value = JSON.stringify({ ...event, subject: event.subject || undefined });
    const message = { key: event.subject, value, headers: HEADERS };
    await this.attempt(tenantId, message).catch(() => this.attempt(tenantId, message));
  }

  async close(): Promise<void> {
    const { producer } = this;
    this.producer = undefined;
    await producer?.then((connected) => connected.disconnect()).catch(() => undefined);
  }

  private async attempt(tenantId: string, message: Message): Promise<void> {
    await this.topics.provide([tenantId]);
    const producer = (this.producer ??= this.connect());
    try {
      await (await producer).send({ topic: outTopicOf(tenantId), messages: [message] });
    } catch (error) {
      this.topics.doubt(tenantId);
      if (this.producer === producer) await this.close();
      throw error;
    }
  }

  private async connect(): Promise<Producer> {
    const producer = this.kafka.producer({
      allowAutoTopicCreation: false,
      createPartitioner: Partitioners.DefaultPartitioner,
      retry: { retries: 3 },
    });
    await producer.connect();
    return producer;
  }
}
