import type { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { redisClient } from '@carethread/bus';
import { log } from '@carethread/telemetry';
import type { Cluster } from './settings';

const REDIS_PATIENCE_MS = 250;

/** Only counts are taken from the limiter, since each tenant has an allowance of its own. */
const WINDOW = { keyPrefix: 'carethread:rate', duration: 60, points: Number.MAX_SAFE_INTEGER };

/** Counts uses by the minute. Replicas share their counts through Redis, and each counts alone while it is away. */
export class RateCounter {
  private readonly redis?: Redis;
  private readonly limiter: RateLimiterMemory | RateLimiterRedis = new RateLimiterMemory(WINDOW);

  constructor(cluster?: Pick<Cluster, 'redisUrl' | 'redisTls'>) {
    if (!cluster) return;
    this.redis = redisClient(cluster.redisUrl, cluster.redisTls, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: REDIS_PATIENCE_MS,
    });
    this.redis.on('error', (error) => log.warn({ error }, 'Redis cannot be reached: rates are counted by replica'));
    // A failure is reported as an event too, and the client keeps trying.
    this.redis.connect().catch(() => undefined);
    this.limiter = new RateLimiterRedis({
      ...WINDOW,
      storeClient: this.redis,
      rejectIfRedisNotReady: true,
      insuranceLimiter: this.limiter,
    });
  }

  /** Adds one use, and tells how many the key's current minute holds. */
  async count(key: string): Promise<{ uses: number; secondsLeft: number }> {
    const { consumedPoints, msBeforeNext } = await this.limiter.consume(key);
    return { uses: consumedPoints, secondsLeft: Math.max(1, Math.ceil(msBeforeNext / 1000)) };
  }

  close(): void {
    this.redis?.disconnect();
  }
}
