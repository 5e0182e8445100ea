import { resolve } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { z } from 'zod';
import type { KafkaSecurity } from '@carethread/bus';
import { isDuration } from '@carethread/contracts';
import { DEFAULT_EMBEDDING_MODEL } from '@carethread/models';
import { accessSettings } from './access-settings';
import { connectionSettings, kafkaSecurityOf, redisTlsOf, securedDatabaseUrl } from './connection-settings';
import { StartError } from './start-error';

const count = z.coerce.number().int().min(1);
const list = (separator: string) => z.string().transform((value) => value.split(separator).map((part) => part.trim()));
const duration = z.string().refine(isDuration, 'must be an ISO 8601 duration, such as PT4H');

/** Every setting is an environment variable. docs/settings.md describes each. */
export const settingsSchema = z.object({
  PORT: count.max(65_535).default(8080),
  CARETHREAD_HOST: z.string().default('127.0.0.1'),
  CARETHREAD_DATA_DIR: z
    .string()
    .default('.carethread')
    .transform((path) => resolve(path)),
  CARETHREAD_API_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'must be printable ASCII without spaces')
    .optional(),
  CARETHREAD_MASTER_KEY: z.string().optional(),
  CARETHREAD_OTHER_MASTER_KEYS: list(',').default([]),
  CARETHREAD_ERASURE_LEDGER: z.string().optional(),
  CARETHREAD_DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  CARETHREAD_KAFKA_BROKERS: list(',').optional(),
  CARETHREAD_KAFKA_PARTITIONS: count.default(6),
  CARETHREAD_REDIS_URL: z.url({ protocol: /^rediss?$/ }).optional(),
  ...connectionSettings.shape,
  CARETHREAD_EMBEDDING_MODEL: z.string().default(DEFAULT_EMBEDDING_MODEL),
  CARETHREAD_MODEL_CACHE: z
    .string()
    .default('.cache/models')
    .transform((path) => resolve(path)),
  CARETHREAD_LLM_BASE_URL: z.url({ protocol: /^https?$/ }).optional(),
  CARETHREAD_LLM_MODEL: z.string().optional(),
  CARETHREAD_LLM_API_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'must be printable ASCII without spaces')
    .optional(),
  CARETHREAD_LLM_TIMEOUT_SECONDS: count.max(600).default(30),
  CARETHREAD_LLM_MAX_TOKENS: count.default(1024),
  CARETHREAD_VOCABULARIES: list(',').default([]),
  CARETHREAD_WINDOW_EVERY: duration.default('PT4H'),
  CARETHREAD_WINDOW_EVERY_BY_TASK: list(',')
    .transform((pairs) => pairs.map((pair) => pair.split('=').map((part) => part.trim())))
    .pipe(z.array(z.tuple([z.string().min(1), duration], 'must be TASK=DURATION pairs, such as triage=PT15M')))
    .default([]),
  CARETHREAD_WINDOW_THRESHOLD: count.default(200),
  CARETHREAD_ESCALATE_AFTER: duration.default('PT15M'),
  CARETHREAD_WEBHOOK_ORIGINS: list(',')
    .pipe(z.array(z.url({ protocol: /^https?$/ })))
    .default([]),
  CARETHREAD_MLLP_PORT: count.max(65_535).optional(),
  CARETHREAD_MLLP_HOST: z.string().default('127.0.0.1'),
  CARETHREAD_MLLP_TENANT: z.uuid('must be the id of a tenant').optional(),
  CARETHREAD_QUARANTINE_DAYS: count.max(3650).default(30),
  ...accessSettings,
  CARETHREAD_LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info']).default('info'),
});

export type Settings = z.infer<typeof settingsSchema>;

export const SETTINGS = Symbol('settings');

/** Only the operator's list, never a tenant's wish, decides which hosts Carethread calls. */
export function allowsWebhook(settings: Settings, url: string): boolean {
  const { origin, username, password } = new URL(url);
  return (
    !username && !password && settings.CARETHREAD_WEBHOOK_ORIGINS.some((allowed) => new URL(allowed).origin === origin)
  );
}

export interface Cluster {
  databaseUrl: string;
  brokers: string[];
  redisUrl: string;
  kafkaSecurity?: KafkaSecurity;
  redisTls?: ConnectionOptions;
}

const CLUSTER_SETTINGS = ['CARETHREAD_DATABASE_URL', 'CARETHREAD_KAFKA_BROKERS', 'CARETHREAD_REDIS_URL'] as const;

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const result = settingsSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== '')),
  );
  if (result.success) return result.data;
  throw new StartError(result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}

/** Undefined for the embedded product, which only a process that holds every service can be. */
export function clusterOf(settings: Settings, mayEmbed: boolean): Cluster | undefined {
  const {
    CARETHREAD_DATABASE_URL: databaseUrl,
    CARETHREAD_KAFKA_BROKERS: brokers,
    CARETHREAD_REDIS_URL: redisUrl,
  } = settings;
  if (databaseUrl && brokers && redisUrl) {
    return {
      databaseUrl: securedDatabaseUrl(settings, databaseUrl),
      brokers,
      redisUrl,
      kafkaSecurity: kafkaSecurityOf(settings),
      redisTls: redisTlsOf(settings, redisUrl),
    };
  }
  const missing = CLUSTER_SETTINGS.filter((name) => !settings[name]);
  if (mayEmbed && missing.length === CLUSTER_SETTINGS.length) return undefined;
  throw new StartError(`running in a cluster needs ${missing.join(', ')}`);
}
