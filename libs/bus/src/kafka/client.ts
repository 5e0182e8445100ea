import type { ConnectionOptions } from 'node:tls';
import { Kafka, logLevel } from 'kafkajs';
import type { KafkaConfig, SASLOptions } from 'kafkajs';
import { log } from '@carethread/telemetry';
import { patchKafkajs } from './kafkajs-patches';

export const SASL_MECHANISMS = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;

export interface KafkaSecurity {
  tls?: ConnectionOptions;
  sasl?: { mechanism: (typeof SASL_MECHANISMS)[number]; username: string; password: string };
}

const HEARTBEAT_MS = 2000;

/** After a crash, what finished within this time is delivered again. */
export const COMMIT_MS = 1000;

export const CONSUMER_OPTIONS = {
  allowAutoTopicCreation: false,
  /** How long a dead replica keeps its partitions. */
  sessionTimeout: 10_000,
  heartbeatInterval: HEARTBEAT_MS,
  maxWaitTimeInMs: 1000,
};

export function kafkaClient(brokers: string[], name: string, security?: KafkaSecurity, more?: Partial<KafkaConfig>) {
  patchKafkajs();
  return new Kafka({
    clientId: `carethread-${name}`,
    brokers,
    ssl: security?.tls,
    sasl: security?.sasl as SASLOptions | undefined,
    connectionTimeout: 10_000,
    retry: { initialRetryTime: 200, maxRetryTime: 3000, retries: 8 },
    logLevel: logLevel.ERROR,
    logCreator:
      () =>
      ({ log: entry }) =>
        log.warn({ cause: entry['error'] as unknown }, `kafka: ${entry.message}`),
    ...more,
  });
}

/** Connects to a broker once, and throws if that fails. */
export async function tryBroker(broker: string, security?: KafkaSecurity): Promise<void> {
  const admin = kafkaClient([broker], 'check', security, { retry: { retries: 0 }, logLevel: logLevel.NOTHING }).admin();
  try {
    await admin.connect();
    await admin.describeCluster();
  } finally {
    await admin.disconnect();
  }
}
