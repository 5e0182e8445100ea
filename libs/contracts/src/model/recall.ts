import type { Memory } from './memory';
import type { Instant } from './subject';
import type { When } from './trigger';

export interface RecallRequest {
  query: string;
  /** The present: nothing that happened later is used. */
  at: Instant;
  tasks: string[];
  entities: string[];
  confidence?: number;
  /** Counts items. Without it, gating and the budget decide. */
  limit?: number;
  budgetChars: number;
}

export interface RecallItem {
  /** A memory's id, or `series:<metric>` for a summary of observations. */
  id: string;
  layer: Memory['layer'];
  text: string;
  sourceIds: string[];
  score: number;
  why: string;
  /** For a memory that is not the subject's own: where it is kept, and who wrote it. */
  space?: string;
  writer?: string;
}

/** Why one memory was let in or left out. It holds no health text. */
export interface RecallVerdict {
  id: string;
  admitted: boolean;
  score: number;
  signals: Record<string, number>;
  /** Absent for the subject's own memory. */
  space?: string;
  why: string;
}

export interface Recall {
  /** Exactly what a language model would be shown. */
  text: string;
  items: RecallItem[];
  /** Every admitted memory, then the nearest misses. */
  verdicts: RecallVerdict[];
  /** The active triggers that belong to the request's task. */
  intentions?: { id: string; text: string; when: When; nextAt?: Instant }[];
}
