import type { Admin, Kafka } from 'kafkajs';
import { EVENT_TYPES, EVENT_VERSION, LIMITS } from '@carethread/contracts';
import { kafkaClient } from './client';
import type { KafkaSecurity } from './client';

export const topicOf = (type: string): string => `carethread.internal.${type}.v${EVENT_VERSION}`;

export const DEAD_LETTER_TOPIC = topicOf('dead-letter');

export const inTopicOf = (tenantId: string): string => `carethread.${tenantId}.in.v1`;

export const outTopicOf = (tenantId: string): string => `carethread.${tenantId}.out.v1`;

const topicsOf = (tenantId: string) => [inTopicOf(tenantId), outTopicOf(tenantId)];

/** The inbox remembers an event for a day longer than this. */
const INTERNAL_RETENTION_MS = 7 * 86_400_000;

/** Short, since a tenant's topics carry health text that erasure cannot reach. */
const PUBLIC_RETENTION_MS = 86_400_000;

export interface TopicLayout {
  partitions: number;
  /** The broker's default, if absent. */
  replicationFactor?: number;
  /** Of the tenants' topics. */
  publicRetentionMs?: number;
}

/** A segment is deleted only once it is closed, so it must close well within the retention. */
const keptFor = (ms: number) => ({ 'retention.ms': ms, 'segment.ms': Math.ceil(ms / 24) });

async function administer<T>(kafka: Kafka, use: (admin: Admin, existing: Set<string>) => Promise<T>): Promise<T> {
  const admin = kafka.admin();
  await admin.connect();
  try {
    return await use(admin, new Set(await admin.listTopics()));
  } catch (error) {
    // kafkajs gathers the broker's reasons under one that says nothing.
    const { errors = [] } = error as { errors?: { type?: string }[] };
    throw errors.find(({ type }) => type !== 'TOPIC_ALREADY_EXISTS') ?? error;
  } finally {
    await admin.disconnect();
  }
}

/** Creates those that are missing, and leaves the others as the operator has them. */
export function ensureTopics(kafka: Kafka, names: string[], layout: TopicLayout, config: object): Promise<void> {
  const configEntries = Object.entries(config).map(([name, value]) => ({ name, value: String(value) }));
  const { partitions: numPartitions, replicationFactor } = layout;
  return administer(kafka, async (admin, existing) => {
    const topics = names
      .filter((topic) => !existing.has(topic))
      .map((topic) => ({ topic, numPartitions, replicationFactor, configEntries }));
    if (topics.length > 0) await admin.createTopics({ topics, waitForLeaders: false, timeout: 60_000 });
  });
}

export const createTopics = (
  brokers: string[],
  partitions: number,
  { security, replicationFactor }: { security?: KafkaSecurity; replicationFactor?: number } = {},
): Promise<void> =>
  ensureTopics(
    kafkaClient(brokers, 'migrate', security),
    [...EVENT_TYPES.map(topicOf), DEAD_LETTER_TOPIC],
    { partitions, replicationFactor },
    keptFor(INTERNAL_RETENTION_MS),
  );

export const createTenantTopics = (kafka: Kafka, tenantIds: string[], layout: TopicLayout): Promise<void> =>
  ensureTopics(kafka, tenantIds.flatMap(topicsOf), layout, {
    ...keptFor(layout.publicRetentionMs ?? PUBLIC_RETENTION_MS),
    'cleanup.policy': 'delete',
    // By the producer's clock, a record could outstay the retention, or pass for newer than an erasure.
    'message.timestamp.type': 'LogAppendTime',
    // Room for the key, the headers and the batch's own frame.
    'max.message.bytes': LIMITS.jsonBytes + 65_536,
  });

export const tenantsWithTopicsAmong = (kafka: Kafka, tenantIds: string[]): Promise<string[]> =>
  administer(kafka, (_admin, existing) =>
    Promise.resolve(tenantIds.filter((id) => topicsOf(id).every((topic) => existing.has(topic)))),
  );

export async function deleteTenantTopics(kafka: Kafka, tenantIds: string[]): Promise<void> {
  if (tenantIds.length === 0) return;
  await administer(kafka, async (admin, existing) => {
    const topics = tenantIds.flatMap(topicsOf).filter((topic) => existing.has(topic));
    if (topics.length > 0) await admin.deleteTopics({ topics, timeout: 60_000 });
  });
}
