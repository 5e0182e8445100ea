import { setTimeout as sleep } from 'node:timers/promises';
import { Semaphore } from 'async-mutex';
import type { Consumer, EachBatchPayload, Kafka, KafkaMessage } from 'kafkajs';
import { log } from '@carethread/telemetry';
import { Lanes } from '../lanes';
import { Pump } from '../pump';
import type { InRecord, Receiver } from '../transport';
import { Backlog } from './backlog';
import { CONSUMER_OPTIONS } from './client';
import { BATCH_LIMIT_BYTES, BATCH_LIMIT_RECORDS } from './kafkajs-patches';
import type { TenantTopics } from './tenant-topics';
import { inTopicOf } from './topics';

const DISCOVER_MS = 2000;
const COMMIT_MS = 1000;
const RETRY_MS = 1000;
const DRAIN_MS = 3000;
const CONCURRENT_PER_TENANT = 16;

const UNREADABLE = `the batch that ends with this record is damaged, or holds over ${BATCH_LIMIT_BYTES / 2 ** 20} MB or ${BATCH_LIMIT_RECORDS} records once decompressed: none of it was read`;

interface Reading {
  topic: string;
  partition: number;
  backlog: Backlog;
  committed?: bigint;
  resume?: () => void;
}

function recordOf(tenantId: string, partition: number, message: KafkaMessage): InRecord {
  const headers = Object.entries(message.headers ?? {}).map(([name, values]): [string, string] => [
    name.toLowerCase(),
    String([values].flat().at(-1) ?? ''),
  ]);
  return {
    tenantId,
    partition,
    offset: message.offset,
    appendedAt: new Date(Math.min(Number(message.timestamp), Date.now())).toISOString(),
    key: message.key?.toString(),
    headers: Object.fromEntries(headers),
    value: message.value ?? Buffer.alloc(0),
    ...('unreadable' in message && { fault: UNREADABLE }),
  };
}

/** Reads every tenant's in topic. Fetching runs ahead of the work, so that a slow subject holds up only its own key. */
export class InTopics {
  private readonly discovery = new Pump("looking for tenants' topics", DISCOVER_MS, () => this.discover());
  private readonly commits = new Pump('committing offsets', COMMIT_MS, () => this.commit());
  private readonly lanes = new Lanes();
  private readonly stopping = new AbortController();
  /** By topic. */
  private tenants = new Map<string, { id: string; slots: Semaphore }>();
  /** Emptied at each rebalance, which abandons what has not started: it is fetched again, here or by another replica. */
  private readings = new Map<string, Reading>();
  private consumer?: Consumer;
  private working = false;

  constructor(
    private readonly kafka: Kafka,
    private readonly topics: TenantTopics,
    private readonly receive: Receiver,
  ) {}

  start(): void {
    this.discovery.start();
    this.commits.start();
  }

  async close(): Promise<void> {
    await this.discovery.stop();
    await this.commits.stop();
    await this.leave();
    await Promise.race([this.lanes.idle(), sleep(DRAIN_MS)]);
    this.stopping.abort();
  }

  /** kafkajs cannot change a running consumer's topics, so a new tenant means a new consumer. */
  private async discover(): Promise<void> {
    if (!this.working) this.topics.doubt();
    const ids = await this.topics.tenantIds();
    if (this.working && ids.length === this.tenants.size && ids.every((id) => this.tenants.has(inTopicOf(id)))) return;
    await this.leave();
    await this.topics.dropErased();
    const known = this.tenants;
    this.tenants = new Map(
      ids.map(inTopicOf).map((topic, index) => {
        if (!known.has(topic)) log.info({ topic }, "reading a tenant's events");
        return [topic, known.get(topic) ?? { id: ids[index] as string, slots: new Semaphore(CONCURRENT_PER_TENANT) }];
      }),
    );
    if (ids.length > 0) await this.join();
  }

  private async join(): Promise<void> {
    const consumer = (this.consumer = this.kafka.consumer({
      ...CONSUMER_OPTIONS,
      groupId: 'carethread-in',
      retry: { retries: 3, restartOnFailure: () => Promise.resolve(false) },
    }));
    let crashed = false;
    consumer.on(consumer.events.GROUP_JOIN, () => this.abandon());
    consumer.on(consumer.events.CRASH, () => {
      crashed = true;
      if (this.consumer === consumer) this.working = false;
    });
    await consumer.connect();
    await consumer.subscribe({ topics: [...this.tenants.keys()], fromBeginning: true });
    await consumer.run({ autoCommit: false, eachBatch: (payload) => Promise.resolve(this.take(payload)) });
    this.working = !crashed;
  }

  private async leave(): Promise<void> {
    const { consumer } = this;
    await this.commit().catch((error: unknown) => log.warn({ error }, 'some events will be delivered again'));
    [this.consumer, this.working] = [undefined, false];
    await consumer?.disconnect();
    this.readings = new Map();
  }

  private abandon(): void {
    for (const { resume } of this.readings.values()) resume?.();
    this.readings = new Map();
  }

  private take(payload: EachBatchPayload): void {
    const { topic, partition, messages } = payload.batch;
    const tenant = this.tenants.get(topic);
    if (!tenant) return;
    const place = `${topic}/${partition}`;
    const reading = this.readings.get(place) ?? { topic, partition, backlog: new Backlog() };
    this.readings.set(place, reading);
    const isOurs = () => this.readings.get(place) === reading;

    for (const message of messages) {
      const record = recordOf(tenant.id, partition, message);
      if (!reading.backlog.add(BigInt(record.offset), record.value.length)) continue;
      this.lanes.run(`${place}/${record.key ?? ''}`, () =>
        tenant.slots.runExclusive(async () => {
          while (isOurs() && !(await this.handled(record))) await sleep(RETRY_MS);
          if (isOurs()) this.finish(reading, record);
        }),
      );
    }
    if (reading.backlog.full) reading.resume = payload.pause();
  }

  private async handled(record: InRecord): Promise<boolean> {
    try {
      await this.receive(record, this.stopping.signal);
      return true;
    } catch (error) {
      log.warn({ tenantId: record.tenantId, error }, "a tenant's event will be tried again");
      return false;
    }
  }

  private finish(reading: Reading, { offset }: InRecord): void {
    reading.backlog.finish(BigInt(offset));
    if (reading.backlog.full) return;
    reading.resume?.();
    reading.resume = undefined;
  }

  private async commit(): Promise<void> {
    const moved = [...this.readings.values()]
      .map((reading) => ({ reading, position: reading.backlog.position }))
      .filter(({ reading, position }) => position !== reading.committed);
    if (!this.working || moved.length === 0) return;
    await this.consumer?.commitOffsets(
      moved.map(({ reading: { topic, partition }, position }) => ({ topic, partition, offset: String(position) })),
    );
    for (const { reading, position } of moved) reading.committed = position;
  }
}
