import { Semaphore } from 'async-mutex';

/** How many events a process handles at once. */
export interface Concurrency {
  /** Of each kind, so that a slow step cannot take the other steps' share. */
  live: number;
  /** Of all kinds together, so that live work finds the database and the language model nearly free. */
  backfill: number;
}

export const DEFAULT_CONCURRENCY: Concurrency = { live: 64, backfill: 4 };

/** Bounds the work in hand. Backfill has slots of its own, so nothing live ever queues behind it. */
export class Slots {
  private readonly live = new Map<string, Semaphore>();
  private readonly backfill: Semaphore;

  constructor(private readonly concurrency: Concurrency = DEFAULT_CONCURRENCY) {
    this.backfill = new Semaphore(concurrency.backfill);
  }

  of(kind: string, backfill: boolean): Semaphore {
    if (backfill) return this.backfill;
    const slots = this.live.get(kind) ?? new Semaphore(this.concurrency.live);
    this.live.set(kind, slots);
    return slots;
  }
}
