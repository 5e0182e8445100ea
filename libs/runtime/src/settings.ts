import { resolve } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { z } from 'zod';
import type { KafkaSecurity } from '@carethread/bus';
import { DEFAULT_EMBEDDING_MODEL } from '@carethread/models';
import { accessSettings } from './access-settings';
import { connectionSettings, kafkaSecurityOf, redisTlsOf, securedDatabaseUrl } from './connection-settings';
import { loadSettings } from './load-settings';
import { count, duration, list, secret } from './setting-types';
import { StartError } from './start-error';
import { taskSettings } from './task-settings';

/** Every setting is an environment variable. `npm run docs:settings` copies the descriptions to docs/settings.md. */
export const settingsSchema = z.object({
  PORT: count
    .max(65_535)
    .default(8080)
    .describe("The API's port; for a service other than the gateway, that of `/healthz`, `/readyz` and `/metrics`."),
  CARETHREAD_HOST: z
    .string()
    .default('127.0.0.1')
    .describe('The address to listen on. Carethread speaks plain HTTP: put TLS in front of any other address.'),
  CARETHREAD_DATA_DIR: z
    .string()
    .default('.carethread')
    .transform((path) => resolve(path))
    .describe('Holds the embedded database, `master.key` and `api.key`.'),
  CARETHREAD_API_KEY: secret
    .optional()
    .describe(
      "The first tenant's admin key. Without it, one is made at first start and kept in `api.key`. Setting a new one replaces the old.",
    ),
  CARETHREAD_MASTER_KEY: z
    .string()
    .optional()
    .describe(
      '32 bytes in base64 (`openssl rand -base64 32`). Without it, one is made at first start and kept in `master.key`. All processes need the same one. **If it is lost the data cannot be read**, so back it up apart from the database.',
    ),
  CARETHREAD_OTHER_MASTER_KEYS: list
    .default([])
    .describe(
      'Keys that are read with and never written with, separated by commas, during a [rotation](backup.md#rotate-the-master-key).',
    ),
  CARETHREAD_ERASURE_LEDGER: z
    .string()
    .optional()
    .describe(
      "The embedded product's [ledger of erasures](erasure.md#nothing-comes-back). By default, `erasures.jsonl` in the data folder.",
    ),
  CARETHREAD_DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/ })
    .optional()
    .describe('PostgreSQL with pgvector. Migrating needs the right to create the extension and two roles.'),
  CARETHREAD_KAFKA_BROKERS: list.optional().describe('`host:port`, separated by commas.'),
  CARETHREAD_KAFKA_PARTITIONS: count
    .default(6)
    .describe('For each topic that Carethread creates; the most replicas of a service that can share work.'),
  CARETHREAD_REDIS_URL: z
    .url({ protocol: /^rediss?$/ })
    .optional()
    .describe(
      'Redis, set to `noeviction`. Give PostgreSQL, Kafka and Redis together, or none for the embedded product.',
    ),
  ...connectionSettings.shape,
  CARETHREAD_EMBEDDING_MODEL: z
    .string()
    .default(DEFAULT_EMBEDDING_MODEL)
    .describe(
      "A model's name on Hugging Face, a folder, or `none`. If it cannot be loaded, recall is lexical and `/readyz` says so; a later start embeds the backlog. `HF_ENDPOINT` and proxy variables are honoured.",
    ),
  CARETHREAD_MODEL_CACHE: z
    .string()
    .default('.cache/models')
    .transform((path) => resolve(path))
    .describe(
      'Where downloaded models are kept. An installed package has [another default](command-line.md#installing).',
    ),
  CARETHREAD_LLM_BASE_URL: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe(
      'An OpenAI-compatible endpoint, such as `http://127.0.0.1:8081/v1`. **Health text is sent to it**: see [language-model.md](language-model.md). Without it no language model is used.',
    ),
  CARETHREAD_LLM_MODEL: z.string().optional().describe("The model's name at that endpoint. Give both or neither."),
  CARETHREAD_LLM_INSIDE: z
    .stringbool()
    .optional()
    .describe(
      "Whether the endpoint is part of your deployment: by default, only on loopback. An outside one gets nothing without a subject's [consent](consent.md#an-outside-language-model). Set `false` for a local proxy to a hosted model.",
    ),
  CARETHREAD_LLM_API_KEY: secret.optional().describe('Sent to it as a bearer token.'),
  CARETHREAD_LLM_TIMEOUT_SECONDS: count
    .max(600)
    .default(30)
    .describe(
      'For reading an input, and again for answering it. Above 55, a message can outlast the 120 seconds that a request waits.',
    ),
  CARETHREAD_LLM_MAX_TOKENS: count
    .default(1024)
    .describe('For each response. Raise it for a model that reasons first.'),
  CARETHREAD_LLM_CONCURRENCY: count
    .default(48)
    .describe(
      'How many calls a process has open at once. Beyond that, the rules answer alone. Keep it under `CARETHREAD_LIVE_CONCURRENCY`.',
    ),
  CARETHREAD_VOCABULARIES: list
    .default([])
    .describe('Paths of further vocabulary tables, separated by commas: see [vocabularies.md](vocabularies.md).'),
  CARETHREAD_WINDOW_EVERY: duration
    .default('PT4H')
    .describe('How long after its first new memory a consolidation window runs.'),
  CARETHREAD_WINDOW_EVERY_BY_TASK: list
    .transform((pairs) => pairs.map((pair) => pair.split('=').map((part) => part.trim())))
    .pipe(z.array(z.tuple([z.string().min(1), duration], 'must be TASK=DURATION pairs, such as triage=PT15M')))
    .default([])
    .describe('Other intervals for some tasks and their subtasks: `triage=PT15M,research=PT24H`.'),
  CARETHREAD_WINDOW_THRESHOLD: count.default(200).describe('How many new memories make it run early.'),
  CARETHREAD_ESCALATE_AFTER: duration
    .default('PT15M')
    .describe('How long an emergency alert may go unanswered: see [alerts.md](alerts.md).'),
  CARETHREAD_WEBHOOK_ORIGINS: list
    .pipe(z.array(z.url({ protocol: /^https?$/ })))
    .default([])
    .describe(
      'The origins that webhooks may point at (`https://ehr.example.org`), separated by commas. None by default.',
    ),
  CARETHREAD_MLLP_PORT: count
    .max(65_535)
    .optional()
    .describe('Starts the [MLLP listener](onboarding.md#mllp). Off by default.'),
  CARETHREAD_MLLP_HOST: z.string().default('127.0.0.1').describe('Where it listens.'),
  CARETHREAD_MLLP_TENANT: z
    .uuid('must be the id of a tenant')
    .optional()
    .describe('The id of the tenant whose messages it takes. By default, the first tenant.'),
  CARETHREAD_QUARANTINE_DAYS: count
    .max(3650)
    .default(30)
    .describe('How long [unmatched records](onboarding.md#quarantine) wait.'),
  ...taskSettings,
  ...accessSettings,
  ...loadSettings,
  CARETHREAD_LOG_LEVEL: z
    .enum(['silent', 'error', 'warn', 'info'])
    .default('info')
    .describe('`silent`, `error`, `warn` or `info`. Logs are JSON lines with trace ids.'),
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
