import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Redis } from 'ioredis';
import type { RedisOptions } from 'ioredis';

/** ioredis sends no server name, which a shared TLS front needs to pick its certificate. */
export function redisClient(
  url: string,
  tls: ConnectionOptions | undefined,
  options: Omit<RedisOptions, 'replyMapping'>,
) {
  const { protocol, hostname } = new URL(url);
  const servername = isIP(hostname.replace(/^\[|\]$/g, '')) ? undefined : hostname;
  return new Redis(url, {
    ...options,
    lazyConnect: true,
    ...(protocol === 'rediss:' && { tls: { servername, ...tls } }),
  });
}

/** Connects once, and throws the first thing that went wrong. */
export async function tryRedis(url: string, tls?: ConnectionOptions): Promise<void> {
  const client = redisClient(url, tls, { retryStrategy: () => null, connectTimeout: 3000, commandTimeout: 3000 });
  let first: unknown;
  client.on('error', (error) => (first ??= error));
  try {
    await client.connect();
    await client.ping();
  } catch (error) {
    throw first ?? error;
  } finally {
    client.disconnect();
  }
}
