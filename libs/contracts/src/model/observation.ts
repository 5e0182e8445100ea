import type { Quantity, ReadingClaim } from './statement';
import type { Instant } from './subject';

/** A measured value, in its metric's standard unit. One that was said in a message has its statement's id. */
export interface Observation extends Quantity, Pick<ReadingClaim, 'metric' | 'comparator' | 'context'> {
  id: string;
  effectiveAt: Instant;
  original: Quantity;
  /** The message or memory that it came from. */
  sourceId?: string;
  /** Of one that was imported. */
  authority?: 'record' | 'device';
  /** For steps and sleep: one source's whole day so far, and not a part of it. */
  dayTotal?: true;
  /** The earlier value that it corrects. */
  corrects?: Quantity & { id: string; effectiveAt: Instant };
  /** Only in a thinned series: what it counts for, in place of itself. */
  standsFor?: Tally;
}

export interface Tally {
  count: number;
  sum: number;
  /** For glucose: how many readings had each value. */
  spread?: [value: number, count: number][];
}

/** One without an id is known by its metric, time and value, and is given an id when it is stored. */
export type NewReading = Omit<Observation, 'id'> & { id?: string };

/** A reading from a file. `ref` is the source's own identity for it, and `corrects` the source's mark of a correction. */
export type ImportedReading = Omit<Observation, 'id' | 'corrects'> & { ref?: string; corrects?: true };

/** A reading that no longer stands, and what took its place if anything did. */
export interface ReadingRevision {
  before: Observation;
  after?: Observation;
}

/** What a write did to a subject's series. */
export interface ReadingChange {
  accepted: number;
  duplicates: number;
  /** Those that stand now and did not before, less those in `revised`. */
  added: Observation[];
  revised: ReadingRevision[];
}

export interface SeriesRange {
  from?: Instant;
  to: Instant;
  /** Only this many of the newest are needed. */
  last?: number;
  /** The period to keep whole if the series must be thinned; otherwise its end is kept. */
  focus?: { from: Instant; to: Instant };
}

/**
 * Reads one metric's standing observations between two instants, both included, oldest first. A long, dense series is
 * thinned to each day's first, last, lowest and highest, so count and average it through `standsFor`.
 */
export type ReadSeries = (metric: string, range: SeriesRange) => Promise<Observation[]>;
