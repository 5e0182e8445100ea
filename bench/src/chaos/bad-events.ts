import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { topicOf } from '@carethread/bus';
import { EVENT_TYPES, type Work } from '@carethread/contracts';
import { Store } from '@carethread/store';
import { personAt } from '../rig/diary';
import type { Stack } from '../rig/stack';
import { until } from '../rig/until';
import { proven, type Fault } from './faults';

const OLD_EVENTS_PER_PARTITION = 8;
const LIVE_MS = 4000;
const LIVE_EVENTS = 30;

/** Copies old events, and new ones as they come, so that some copies race their originals. */
export const redeliver: Fault = {
  name: 'redeliver events',
  async strike({ broker }) {
    const topics = EVENT_TYPES.map(topicOf);
    const admin = await broker.admin();
    const ends = await Promise.all(topics.map((topic) => admin.fetchTopicOffsets(topic)));
    const copied = { old: 0, live: 0 };
    const since = Date.now();
    const tap = await broker.tap(topics, async ({ topic, partition, message: { key, value, headers, timestamp } }) => {
      if (headers?.['copy']) return;
      await broker.send({ topic, messages: [{ key, value, partition, headers: { ...headers, copy: 'yes' } }] });
      copied[Number(timestamp) < since ? 'old' : 'live'] += 1;
    });
    try {
      for (const [place, topic] of topics.entries())
        for (const { partition, high } of ends[place] ?? [])
          tap.seek({ topic, partition, offset: String(Math.max(0, Number(high) - OLD_EVENTS_PER_PARTITION)) });
      await until('live events are copied', () => Promise.resolve(copied.live >= LIVE_EVENTS));
      await sleep(LIVE_MS);
    } finally {
      await tap.disconnect();
    }
    return proven(copied.old > 0, `${copied.old} old and ${copied.live} live events were sent again`);
  },
};

const VICTIM = personAt(0, 'poisoned');
/** Well formed as an event, but no route would let its input in, and perception throws on it. */
const UNREADABLE = { request: { kind: 'memories', utterances: [{ speaker: {}, text: null }] }, outcome: {} };

const storeOf = ({ database, scratch }: Stack) =>
  new Store(database, { masterKey: scratch.masterKey, producer: 'gateway' });

export const deadLettersOf = (stack: Stack) => storeOf(stack).deliveries.deadLetters();

/** One malformed record on every partition of the first topic, and one event whose handler always fails. */
export class Poison implements Fault {
  readonly name = 'inject poison events';
  injected = 0;

  async strike(stack: Stack): Promise<string> {
    const { broker, client, scratch } = stack;
    const topic = topicOf('input.received');
    const partitions = await (await broker.admin()).fetchTopicOffsets(topic);
    await broker.send({ topic, messages: partitions.map(({ partition }) => ({ partition, value: '{not json' })) });

    await client.enrol(VICTIM);
    const store = storeOf(stack);
    const tenantId = (await store.tenants.authenticate(scratch.apiKey))?.tenantId as string;
    await store.change({ tenantId, externalId: VICTIM.id }, ({ inputs }) =>
      inputs.enqueue(randomUUID(), UNREADABLE as unknown as Work),
    );
    this.injected += partitions.length + 1;

    await client.write(VICTIM.id, { route: 'messages', body: { id: randomUUID(), text: 'I have gout.' } });
    await until('the poison is set aside', async () => (await deadLettersOf(stack)).length >= this.injected);
    return `${this.injected} dead letters, and the message behind the failed input was answered`;
  }
}
