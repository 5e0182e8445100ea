import { setTimeout as sleep } from 'node:timers/promises';
import type { Consumer, EachBatchPayload, Kafka, KafkaMessage } from 'kafkajs';
import { log } from '@carethread/telemetry';
import { Pump } from '../pump';
import { type Concurrency, Slots } from '../slots';
import type { InRecord, Receiver } from '../transport';
import { COMMIT_MS, CONSUMER_OPTIONS } from './client';
import { BATCH_LIMIT_BYTES, BATCH_LIMIT_RECORDS } from './kafkajs-patches';
import { ReadAhead } from './read-ahead';
import type { TenantTopics } from './tenant-topics';
import { inTopicOf } from './topics';

const DISCOVER_MS = 2000;
const DRAIN_MS = 3000;

const UNREADABLE = `the batch that ends with this record is damaged, or holds over ${BATCH_LIMIT_BYTES / 2 ** 20} MB or ${BATCH_LIMIT_RECORDS} records once decompressed: none of it was read`;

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

/** It only chooses the record's slots, so a glance is enough, and a large body is not parsed twice. */
function looksLikeBackfill({ headers, value }: InRecord): boolean {
  const at = value.lastIndexOf('"backfill"');
  return (
    headers['ce_backfill'] === 'true' ||
    (at >= 0 && /^"backfill"\s*:\s*"?true/.test(value.toString('latin1', at, at + 32)))
  );
}

/** Reads every tenant's in topic. Fetching runs ahead of the work, so that a slow subject holds up only its own key. */
export class InTopics {
  private readonly discovery = new Pump("looking for tenants' topics", DISCOVER_MS, () => this.discover());
  private readonly commits = new Pump('committing offsets', COMMIT_MS, () => this.commit());
  private readonly work = new ReadAhead();
  private readonly stopping = new AbortController();
  /** By topic. */
  private tenants = new Map<string, { id: string; slots: Slots }>();
  private consumer?: Consumer;
  private working = false;

  constructor(
    private readonly kafka: Kafka,
    private readonly topics: TenantTopics,
    private readonly receive: Receiver,
    /** For each tenant. */
    private readonly concurrency?: Concurrency,
  ) {}

  get lag(): number {
    return this.work.lag;
  }

  start(): void {
    this.discovery.start();
    this.commits.start();
  }

  async close(): Promise<void> {
    await this.discovery.stop();
    await this.commits.stop();
    await Promise.race([this.work.drain(), sleep(DRAIN_MS)]);
    await this.leave();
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
        return [topic, known.get(topic) ?? { id: ids[index] as string, slots: new Slots(this.concurrency) }];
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
    consumer.on(consumer.events.GROUP_JOIN, () => this.work.abandon());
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
    this.work.abandon();
  }

  private take(payload: EachBatchPayload): void {
    const { topic, partition } = payload.batch;
    const tenant = this.tenants.get(topic);
    if (!tenant) return;
    this.work.take(payload, (message) => {
      const record = recordOf(tenant.id, partition, message);
      return {
        lane: record.key ?? '',
        slots: tenant.slots.of(topic, looksLikeBackfill(record)),
        run: () => this.receive(record, this.stopping.signal),
      };
    });
  }

  private async commit(): Promise<void> {
    if (this.working && this.consumer) await this.work.commit(this.consumer);
  }
}
