import { setTimeout as sleep } from 'node:timers/promises';
import type { Semaphore } from 'async-mutex';
import type { Consumer, EachBatchPayload, KafkaMessage } from 'kafkajs';
import { log } from '@carethread/telemetry';
import { Lanes } from '../lanes';
import { Backlog } from './backlog';

const RETRY_MS = 1000;

/** What is to be done for one record. */
export interface Task {
  /** A partition's tasks in one lane run in order. */
  lane: string;
  slots: Semaphore;
  /** It takes no slot, and its lane waits, until this has resolved. */
  after?: Promise<void>;
  /** If it rejects, it is run again, and its lane waits. */
  run(): Promise<void>;
}

interface Reading {
  topic: string;
  partition: number;
  backlog: Backlog;
  /** How many records the broker had beyond the last fetch. */
  unfetched: number;
  committed?: bigint;
  resume?: () => void;
}

/**
 * Works on a consumer's records by lane, behind its fetching. So a slow record holds up only its own lane, and the fetch
 * loop goes on sending heartbeats. A partition with too much unfinished is paused.
 */
export class ReadAhead {
  private readonly lanes = new Lanes();
  /** Emptied at each rebalance, which abandons what has not started: it is fetched again, here or by another replica. */
  private readings = new Map<string, Reading>();
  private starting = true;

  /** `mostRecords` is for each partition. */
  constructor(private readonly mostRecords?: number) {}

  /** The records of this consumer's partitions that are not finished, as of the last fetch. */
  get lag(): number {
    return [...this.readings.values()].reduce((sum, { backlog, unfetched }) => sum + backlog.size + unfetched, 0);
  }

  take(payload: Pick<EachBatchPayload, 'batch' | 'pause'>, taskOf: (message: KafkaMessage) => Task): void {
    const { topic, partition, messages } = payload.batch;
    const place = `${topic}/${partition}`;
    const backlog = this.readings.get(place)?.backlog ?? new Backlog(this.mostRecords);
    const reading = this.readings.get(place) ?? { topic, partition, backlog, unfetched: 0 };
    this.readings.set(place, reading);
    reading.unfetched = Number(payload.batch.offsetLag());
    const isWanted = () => this.starting && this.readings.get(place) === reading;

    for (const message of messages) {
      const offset = BigInt(message.offset);
      if (!backlog.add(offset, message.value?.length ?? 0)) continue;
      const task = taskOf(message);
      this.lanes.run(`${place}/${task.lane}`, async () => {
        await task.after;
        if (await this.perform(task, isWanted)) this.finish(reading, offset);
      });
    }
    if (backlog.full) reading.resume = payload.pause();
  }

  /** Commits each partition up to its first unfinished record. */
  async commit(consumer: Pick<Consumer, 'commitOffsets'>): Promise<void> {
    const moved = [...this.readings.values()]
      .map((reading) => ({ reading, position: reading.backlog.position }))
      .filter(({ reading, position }) => position !== reading.committed);
    if (moved.length === 0) return;
    await consumer.commitOffsets(
      moved.map(({ reading: { topic, partition }, position }) => ({ topic, partition, offset: String(position) })),
    );
    for (const { reading, position } of moved) reading.committed = position;
  }

  /** For when the consumer has joined its group anew, and so goes back to what was committed. */
  abandon(): void {
    for (const { resume } of this.readings.values()) resume?.();
    this.readings = new Map();
  }

  /** Starts nothing more, and resolves once what has started is over. */
  drain(): Promise<void> {
    this.starting = false;
    return this.lanes.idle();
  }

  /** False if it was given up. It holds no slot while it waits to try again. */
  private async perform(task: Task, isWanted: () => boolean): Promise<boolean> {
    while (isWanted()) {
      try {
        return await task.slots.runExclusive(async () => {
          if (!isWanted()) return false;
          await task.run();
          return true;
        });
      } catch (error) {
        log.warn({ error }, 'a Kafka record will be tried again');
        await sleep(RETRY_MS);
      }
    }
    return false;
  }

  private finish(reading: Reading, offset: bigint): void {
    reading.backlog.finish(offset);
    if (reading.backlog.full) return;
    reading.resume?.();
    reading.resume = undefined;
  }
}
