// How a cluster's processes prove who they are to Kafka, PostgreSQL and Redis, and whom they trust.
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { ConnectionOptions } from 'node:tls';
import { Duration } from 'luxon';
import { z } from 'zod';
import { SASL_MECHANISMS } from '@carethread/bus';
import type { KafkaSecurity } from '@carethread/bus';
import { StartError } from './start-error';

const HOUR_MS = 3_600_000;

const file = z.string().optional();

export const connectionSettings = z.object({
  CARETHREAD_KAFKA_REPLICATION_FACTOR: z.coerce
    .number()
    .int()
    .min(1)
    .max(32_767)
    .optional()
    .describe("Of the topics that Carethread creates. By default, the broker's."),
  CARETHREAD_KAFKA_PUBLIC_RETENTION: z
    .string()
    .transform((value) => Duration.fromISO(value).toMillis())
    .refine((ms) => ms >= HOUR_MS && ms <= 7 * 24 * HOUR_MS, 'must be an ISO 8601 duration from PT1H to P7D')
    .optional()
    .describe("How long the [tenants' topics](events.md) keep an event, from `PT1H` to `P7D`. By default, `PT24H`."),
  CARETHREAD_KAFKA_TLS: z
    .stringbool()
    .optional()
    .describe('`true` for TLS under the public authorities. Any of the three files below implies it.'),
  CARETHREAD_KAFKA_CA_FILE: file.describe('The authority to trust instead, in PEM.'),
  CARETHREAD_KAFKA_CERT_FILE: file.describe('A client certificate for Kafka.'),
  CARETHREAD_KAFKA_KEY_FILE: file.describe('Its private key.'),
  CARETHREAD_KAFKA_SASL_MECHANISM: z
    .string()
    .toLowerCase()
    .pipe(z.enum(SASL_MECHANISMS))
    .optional()
    .describe('`plain`, `scram-sha-256` or `scram-sha-512`. `plain` without TLS needs `CARETHREAD_KAFKA_TLS=false`.'),
  CARETHREAD_KAFKA_USERNAME: z.string().optional().describe('For SASL.'),
  CARETHREAD_KAFKA_PASSWORD: z.string().optional().describe('For SASL.'),
  CARETHREAD_DATABASE_CA_FILE: file.describe(
    'The authority to trust for PostgreSQL. Each of its three files implies `sslmode=verify-full`; for a public authority, put that in the URL.',
  ),
  CARETHREAD_DATABASE_CERT_FILE: file.describe('A client certificate for PostgreSQL.'),
  CARETHREAD_DATABASE_KEY_FILE: file.describe('Its private key.'),
  CARETHREAD_REDIS_CA_FILE: file.describe(
    'The authority to trust for Redis, whose URL must then begin with `rediss://`.',
  ),
  CARETHREAD_REDIS_CERT_FILE: file.describe('A client certificate for Redis.'),
  CARETHREAD_REDIS_KEY_FILE: file.describe('Its private key.'),
});

type ConnectionSettings = z.infer<typeof connectionSettings>;
type Server = 'KAFKA' | 'DATABASE' | 'REDIS';

function pemOf(settings: ConnectionSettings, name: `CARETHREAD_${Server}_${'CA' | 'CERT' | 'KEY'}_FILE`) {
  const path = settings[name];
  if (path === undefined) return undefined;
  let pem: string;
  try {
    pem = readFileSync(path, 'utf8');
  } catch (error) {
    throw new StartError(`${name}: ${(error as Error).message}`);
  }
  if (!pem.includes('-----BEGIN ')) throw new StartError(`${name}: ${path} is not a PEM file`);
  return pem;
}

/** Undefined if none of the server's three files is set. */
function tlsOf(settings: ConnectionSettings, server: Server): ConnectionOptions | undefined {
  const prefix = `CARETHREAD_${server}` as const;
  const [ca, cert, key] = (['CA', 'CERT', 'KEY'] as const).map((part) => pemOf(settings, `${prefix}_${part}_FILE`));
  if (!cert !== !key) throw new StartError(`give ${prefix}_CERT_FILE and ${prefix}_KEY_FILE together`);
  if (!ca && !cert) return undefined;
  try {
    createSecureContext({ ca, cert, key });
  } catch (error) {
    throw new StartError(`${prefix}_CERT_FILE and ${prefix}_KEY_FILE cannot be used: ${(error as Error).message}`);
  }
  return { ca, cert, key };
}

export function kafkaSecurityOf(settings: ConnectionSettings): KafkaSecurity {
  const {
    CARETHREAD_KAFKA_TLS: wanted,
    CARETHREAD_KAFKA_SASL_MECHANISM: mechanism,
    CARETHREAD_KAFKA_USERNAME: username,
    CARETHREAD_KAFKA_PASSWORD: password,
  } = settings;
  const tls = tlsOf(settings, 'KAFKA') ?? (wanted ? {} : undefined);
  if (tls && wanted === false) throw new StartError('CARETHREAD_KAFKA_TLS is false, but a Kafka certificate is set');
  if (!mechanism && !username && !password) return { tls };
  if (!mechanism || !username || !password) {
    throw new StartError(
      'give CARETHREAD_KAFKA_SASL_MECHANISM, CARETHREAD_KAFKA_USERNAME and CARETHREAD_KAFKA_PASSWORD together',
    );
  }
  if (mechanism === 'plain' && !tls && wanted !== false) {
    throw new StartError(
      'SASL PLAIN would send the password in clear: set CARETHREAD_KAFKA_TLS to true, or to false if that is meant',
    );
  }
  return { tls, sasl: { mechanism, username, password } };
}

/** The driver lets the URL overrule any other TLS option, so the files go into the URL. */
export function securedDatabaseUrl(settings: ConnectionSettings, address: string): string {
  if (!tlsOf(settings, 'DATABASE')) return address;
  const url = new URL(address);
  const parameters = {
    sslmode: 'verify-full',
    sslrootcert: settings.CARETHREAD_DATABASE_CA_FILE,
    sslcert: settings.CARETHREAD_DATABASE_CERT_FILE,
    sslkey: settings.CARETHREAD_DATABASE_KEY_FILE,
  };
  for (const [name, value] of Object.entries(parameters)) if (value) url.searchParams.set(name, value);
  return url.href;
}

export function redisTlsOf(settings: ConnectionSettings, url: string): ConnectionOptions | undefined {
  const tls = tlsOf(settings, 'REDIS');
  if (tls && !url.startsWith('rediss:'))
    throw new StartError('a Redis certificate is set, so CARETHREAD_REDIS_URL must begin with rediss://');
  return tls;
}
