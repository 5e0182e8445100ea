// The clients retry a refused certificate or password as if it were an outage, so each server is tried once at start.
import { setTimeout as sleep } from 'node:timers/promises';
import { tryBroker, tryRedis } from '@carethread/bus';
import type { Cluster } from './settings';
import { StartError } from './start-error';

const KAFKA_PATIENCE_MS = 15_000;
const KAFKA_RETRY_MS = 1000;

/** A wrong setting, which waiting will not mend. */
const REFUSALS: [cause: RegExp, advice: (prefix: string) => string][] = [
  [/alert (certificate|bad certificate|unknown ca)/i, (prefix) => `check ${prefix}_CERT_FILE and ${prefix}_KEY_FILE`],
  [/altnames/i, () => 'its certificate is for another host name'],
  [/certificate/i, (prefix) => `its certificate is not trusted: check ${prefix}_CA_FILE`],
  [/SASL|WRONGPASS|NOAUTH|password/i, () => 'check the user name and the password'],
];

function messageOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  // OpenSSL wraps its reason in codes and source paths.
  const reason = /SSL routines:[^:]*:([^:]+)/.exec(message)?.[1];
  return (reason ?? (message || String(code))).replace(/\s+/g, ' ').trim();
}

/** Undefined if the server may only be down. */
export function refusalBy(server: string, prefix: string, error: unknown): StartError | undefined {
  const message = messageOf(error);
  const advice = REFUSALS.find(([cause]) => cause.test(message))?.[1];
  return advice && new StartError(`no connection to ${server} (${message}): ${advice(prefix)}`);
}

export async function checkKafka({ brokers, kafkaSecurity }: Cluster): Promise<void> {
  for (const deadline = Date.now() + KAFKA_PATIENCE_MS; ; await sleep(KAFKA_RETRY_MS)) {
    try {
      return await Promise.any(brokers.map((broker) => tryBroker(broker, kafkaSecurity)));
    } catch (failure) {
      const errors = (failure as AggregateError).errors as unknown[];
      const refusal = errors.map((error) => refusalBy('Kafka', 'CARETHREAD_KAFKA', error)).find(Boolean);
      if (refusal) throw refusal;
      if (Date.now() > deadline) {
        throw new StartError(
          `Kafka cannot be reached (${messageOf(errors[0])}): check CARETHREAD_KAFKA_BROKERS, and whether that listener expects TLS or SASL`,
        );
      }
    }
  }
}

/** Redis being down stops nothing: timers catch up when it is back. */
export async function checkRedis({ redisUrl, redisTls }: Cluster): Promise<void> {
  const refusal = await tryRedis(redisUrl, redisTls).catch((error: unknown) =>
    refusalBy('Redis', 'CARETHREAD_REDIS', error),
  );
  if (refusal) throw refusal;
}
