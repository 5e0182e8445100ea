import { sql } from 'kysely';
import { redisClient } from '@carethread/bus';
import type { Stack } from '../rig/stack';
import { until } from '../rig/until';

export interface Fault {
  name: string;
  /** Resolves once it is over, with what shows that it happened. Throws if that is missing. */
  strike(stack: Stack): Promise<string>;
}

const DOWN_MS = 2000;

export function proven(holds: boolean, evidence: string): string {
  if (!holds) throw new Error(`a fault did not go as it should: ${evidence}`);
  return evidence;
}

const handles = (stack: Stack, label: string) => until(`${label} handles events`, () => stack.handledBy(label), 500);

export const kill = (service: string): Fault => ({
  name: `kill -9 ${service}`,
  async strike(stack) {
    const { how = '', was, pid } = await stack.order('kill', service);
    await handles(stack, service);
    return proven(how.includes('SIGKILL') && pid !== was, `process ${was} ${how}, and ${pid} handles events`);
  },
});

export const crashKafka: Fault = {
  name: 'crash and restart Kafka',
  async strike(stack) {
    const { how = '', was, pid } = await stack.order('crash', 'kafka', DOWN_MS);
    return proven(how.includes('SIGKILL') && pid !== was, `process ${was} ${how}, and ${pid} answers`);
  },
};

async function startOfPostgres({ database }: Stack): Promise<string | undefined> {
  const { rows } = await sql<{ at: Date }>`select pg_postmaster_start_time() as at`.execute(database);
  return rows[0]?.at.toISOString();
}

export const crashPostgres: Fault = {
  name: 'crash and restart PostgreSQL',
  async strike(stack) {
    const before = await startOfPostgres(stack);
    await stack.order('crash', 'postgres', DOWN_MS);
    const after = await until('PostgreSQL answers', () => startOfPostgres(stack));
    return proven(after !== before, `it was up since ${before}, and is now up since ${after}`);
  },
};

export const flushRedis: Fault = {
  name: 'flush Redis',
  async strike(stack) {
    const redis = redisClient(stack.manifest.redisUrl, undefined, {});
    try {
      const replies = await redis.multi().dbsize().keys('*:delayed').flushall().dbsize().exec();
      const [before, queues, , after] = (replies ?? []).map(([, reply]) => reply);
      const waiting = (queues as string[]).length;
      return proven(before !== 0 && after === 0, `${before} keys became ${after}; ${waiting} queues held timers`);
    } finally {
      redis.disconnect();
    }
  },
};

/** Every gateway hears every event, so only the others share partitions. */
async function sharedAmong(stack: Stack, service: string, members: number): Promise<string> {
  if (service === 'gateway') return '';
  const shares = await until(`${members} of ${service} hold partitions`, async () => {
    const held = await stack.broker.shares(service);
    return held.length === members && held.every(Boolean) && held;
  });
  return `; partitions held: ${shares.join(' and ')}`;
}

export const addReplica = (service: string): Fault => ({
  name: `add a replica of ${service}`,
  async strike(stack) {
    const { pid } = await stack.order('add', service);
    const shares = await sharedAmong(stack, service, 2);
    await handles(stack, `${service}-2`);
    return `process ${pid} handles events${shares}`;
  },
});

export const removeReplica = (service: string): Fault => ({
  name: `remove a replica of ${service}`,
  async strike(stack) {
    const handled = await stack.handledBy(`${service}-2`);
    const { how = '', was } = await stack.order('remove', `${service}-2`);
    const shares = await sharedAmong(stack, service, 1);
    // It exits 1 if its work outlasts the time to drain, as on a busy machine. Nothing may be lost either way.
    return proven(how.startsWith('exited'), `process ${was} ${how} after ${handled} events${shares}`);
  },
});
