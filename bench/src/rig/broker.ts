import { randomUUID } from 'node:crypto';
import { AssignerProtocol, logLevel, Partitioners } from 'kafkajs';
import type { Admin, EachMessageHandler, Kafka, Producer, ProducerRecord } from 'kafkajs';
import { kafkaClient } from '@carethread/bus';

const groupOf = (service: string) => `carethread-${service}`;

/** The stack's Kafka, seen from outside the product. */
export class Broker {
  private readonly kafka: Kafka;
  private readonly producer: Producer;
  private readonly operator: Admin;

  constructor(address: string) {
    this.kafka = kafkaClient([address], 'rig', undefined, { logLevel: logLevel.NOTHING });
    this.producer = this.kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
    this.operator = this.kafka.admin();
  }

  async admin(): Promise<Admin> {
    await this.operator.connect();
    return this.operator;
  }

  async connectedProducer(): Promise<Producer> {
    await this.producer.connect();
    return this.producer;
  }

  async send(record: ProducerRecord): Promise<void> {
    await (await this.connectedProducer()).send(record);
  }

  /** Reads in a group of its own, and commits nothing. */
  async tap(topics: string[], eachMessage: EachMessageHandler) {
    const consumer = this.kafka.consumer({ groupId: `rig-${randomUUID()}`, maxWaitTimeInMs: 1000 });
    await consumer.subscribe({ topics });
    await consumer.run({ autoCommit: false, eachMessage });
    return consumer;
  }

  /** How many partitions each member of a service's group holds. Empty while they are being shared out. */
  async shares(service: string): Promise<number[]> {
    const [group] = (await (await this.admin()).describeGroups([groupOf(service)])).groups;
    if (group?.state !== 'Stable') return [];
    return group.members.map(
      ({ memberAssignment }) =>
        Object.values(AssignerProtocol.MemberAssignment.decode(memberAssignment)?.assignment ?? {}).flat().length,
    );
  }

  /** The events that those services have yet to commit. */
  async lag(services: string[]): Promise<number> {
    const admin = await this.admin();
    let lag = 0;
    for (const service of services) {
      for (const { topic, partitions } of await admin.fetchOffsets({ groupId: groupOf(service) })) {
        for (const { partition, high } of await admin.fetchTopicOffsets(topic)) {
          const committed = Number(partitions.find((one) => one.partition === partition)?.offset ?? 0);
          lag += Number(high) - Math.max(0, committed);
        }
      }
    }
    return lag;
  }

  async close(): Promise<void> {
    await Promise.all([this.producer.disconnect(), this.operator.disconnect()]);
  }
}
