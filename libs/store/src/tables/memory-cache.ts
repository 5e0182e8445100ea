import { LRUCache } from 'lru-cache';
import type { Instant } from '@carethread/contracts';
import { MemorySet } from '@carethread/memory';

export interface RevisionStamp {
  revision: number;
  /** When this revision was learned. */
  recordedAt: Instant;
}

/** One subject's memories, decrypted, as of `seq`. */
export interface LoadedMemories {
  set: MemorySet;
  stamps: Map<string, RevisionStamp>;
  seq: number;
  epoch: number;
}

const MAX_MEMORIES = 100_000;
export const CACHE_IDLE_MS = 15 * 60_000;
/** An empty subject still costs its indexes. */
const OVERHEAD = 20;

/** Keeps recently used subjects in the process, so that a recall fetches and decrypts only what changed since the last. */
export class MemoryCache {
  private readonly entries = new LRUCache<string, LoadedMemories>({
    maxSize: MAX_MEMORIES,
    sizeCalculation: ({ set }) => Math.min(set.size + OVERHEAD, MAX_MEMORIES * 0.8),
    ttl: CACHE_IDLE_MS,
    updateAgeOnGet: true,
    ttlAutopurge: true,
  });

  /** What is held for the subject, or an empty set if that predates an erasure. */
  get(subjectId: string, epoch: number): LoadedMemories {
    const held = this.entries.get(subjectId);
    return held && held.epoch >= epoch ? held : { set: new MemorySet(), stamps: new Map(), seq: 0, epoch };
  }

  keep(subjectId: string, loaded: LoadedMemories): void {
    // The cache weighs a value only when it is a new one.
    this.entries.delete(subjectId);
    this.entries.set(subjectId, loaded);
  }

  drop(subjectId: string): void {
    this.entries.delete(subjectId);
  }
}
