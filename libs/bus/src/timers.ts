import type { ConnectionOptions } from 'node:tls';
import { createPostgresBackend, Queue, runMigrations, Worker } from 'bullmq';
import type { Job, PgPool } from 'bullmq';
import { NoSuchSubjectError } from '@carethread/store';
import type { Due, EmbeddedDatabase } from '@carethread/store';
import { continueTrace, currentTraceparent, log, recordSpan } from '@carethread/telemetry';
import { Pump } from './pump';
import { redisClient } from './redis';

const SWEEP_MS = 30_000;

export interface TimerSource {
  service: string;
  /** For a service that has more than one. */
  queue?: string;
  concurrency?: number;
  /** What PostgreSQL says is due by then. */
  dueBy(limit: Date): Promise<Due[]>;
  /** Does whatever is due for the subject. It may be called early, or twice. */
  run(due: Due): Promise<void>;
}

type Alarm = Due & { traceparent?: string };

interface Backend {
  /** Absent where the queues share the database. */
  isConnected?(): boolean;
  queue(
    name: string,
  ): Pick<Queue<Alarm>, 'add' | 'close'> & { on(event: 'error', listener: (error: Error) => void): unknown };
  worker(
    name: string,
    run: (job: Job<Alarm>) => Promise<void>,
    concurrency: number,
  ): { close(): Promise<void>; on(event: 'error', listener: (error: Error) => void): unknown };
  close(): void;
}

/** One service's BullMQ queue of due times. It is only an alarm clock: a sweep refills it from PostgreSQL. */
export class Timer {
  private readonly queue: ReturnType<Backend['queue']>;
  private readonly worker: ReturnType<Backend['worker']>;
  private readonly attributes: Record<string, string>;
  /** The subjects whose job is running. */
  private readonly running = new Set<string>();
  private readonly sweep = new Pump('sweeping for due work', SWEEP_MS, async () => {
    for (const due of await this.source.dueBy(new Date(Date.now() + 2 * SWEEP_MS))) await this.add(due);
  });

  constructor(
    backend: Backend,
    private readonly source: TimerSource,
  ) {
    const name = `carethread-${source.queue ?? source.service}`;
    this.attributes = { 'messaging.system': 'bullmq', 'messaging.destination.name': name };
    this.queue = backend.queue(name);
    this.worker = backend.worker(name, ({ data }) => this.run(data), source.concurrency ?? 2);
    for (const part of [this.queue, this.worker])
      part.on('error', (error) => log.warn({ error }, 'the job queue failed'));
    this.sweep.start();
  }

  /** Sets an alarm for something that the next sweep would find too late. Call it after the commit. */
  set(due: Due): void {
    if (Date.parse(due.dueAt) > Date.now() + 2 * SWEEP_MS) return;
    // An alarm that sets the next would otherwise make one trace without end.
    const traceparent = this.running.has(due.subjectId) ? undefined : currentTraceparent();
    this.add({ ...due, traceparent }).catch((error: unknown) =>
      log.warn({ error }, 'an alarm was left to the next sweep'),
    );
  }

  async close(): Promise<void> {
    await this.sweep.stop();
    await this.worker.close();
    await this.queue.close();
  }

  private async add({ tenantId, subjectId, dueAt, traceparent }: Alarm): Promise<void> {
    const [at, from] = [Date.parse(dueAt), Date.now()];
    const options = {
      jobId: `${subjectId}-${at}`,
      delay: Math.max(0, at - from),
      removeOnComplete: true,
      removeOnFail: true,
    };
    await this.queue.add('due', { tenantId, subjectId, dueAt, traceparent }, options);
    recordSpan(`${this.source.service} alarm`, { kind: 'producer', from, attributes: this.attributes });
  }

  private async run({ traceparent, ...due }: Alarm): Promise<void> {
    const { service } = this.source;
    const attributes = { ...this.attributes, 'carethread.service': service };
    this.running.add(due.subjectId);
    try {
      await continueTrace(`${service} due`, traceparent, attributes, () => this.source.run(due));
    } catch (error) {
      if (!(error instanceof NoSuchSubjectError))
        log.error({ service, subjectId: due.subjectId, error }, 'due work was left to the next sweep');
    } finally {
      this.running.delete(due.subjectId);
    }
  }
}

export class Timers {
  private readonly started: Timer[] = [];

  private constructor(private readonly backend: Backend) {}

  static onRedis(url: string, tls?: ConnectionOptions): Timers {
    const connection = redisClient(url, tls, { maxRetriesPerRequest: null });
    connection.on('error', (error) => log.warn({ error }, 'Redis cannot be reached'));
    return new Timers({
      queue: (name) => new Queue<Alarm>(name, { connection }),
      worker: (name, run, concurrency) => new Worker<Alarm>(name, run, { connection, concurrency }),
      isConnected: () => connection.status === 'ready',
      close: () => connection.disconnect(),
    });
  }

  /** Call it before anything else uses the database: BullMQ's migration spans several turns on the one session. */
  static async onEmbedded(embedded: EmbeddedDatabase): Promise<Timers> {
    const connection = embedded.queuePool() as unknown as PgPool;
    await runMigrations(connection);
    return new Timers({
      queue: (name) => new Queue(name, { connection }, createPostgresBackend) as unknown as Queue<Alarm>,
      worker: (name, run, concurrency) => new Worker(name, run, { connection, concurrency }, createPostgresBackend),
      close: () => undefined,
    });
  }

  /** Undefined unless this process keeps timers in Redis. */
  get connected(): boolean | undefined {
    return this.started.length > 0 ? this.backend.isConnected?.() : undefined;
  }

  start(source: TimerSource): Timer {
    const timer = new Timer(this.backend, source);
    this.started.push(timer);
    return timer;
  }

  async close(): Promise<void> {
    await Promise.all(this.started.map((timer) => timer.close()));
    this.backend.close();
  }
}
