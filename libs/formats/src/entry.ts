// What every reader makes of a file: a stream of entries that no longer depend on its format.
import type {
  Decay,
  Finding,
  Instant,
  Priority,
  Quantity,
  ReadingClaim,
  SensitivityLabel,
  Subject,
} from '@carethread/contracts';

export type Identifier = NonNullable<Subject['identifiers']>[number];

/** Whom the entries that follow are about, until the next of these. A file may name nobody. */
export interface PatientEntry {
  type: 'patient';
  /** Tells the patients of one file apart. A patient may come up again later in the file, with the same key. */
  key: string;
  /** Medical record numbers and the like, each with its assigning authority. Never a name. */
  identifiers: Identifier[];
  birthDate?: string;
  sex?: Subject['sex'];
}

/** A measured value, in its metric's standard unit. A blood pressure is two. */
export interface ReadingEntry extends Quantity, Pick<ReadingClaim, 'metric' | 'comparator' | 'context'> {
  type: 'reading';
  effectiveAt: Instant;
  original: Quantity;
  authority: 'record' | 'device';
  /**
   * The source's own identity for the result, the same in every file that repeats or corrects it.
   * Without one, a reading is known by its metric, time and value.
   */
  ref?: string;
  /** The source marks it as a correction of the result with this `ref`. */
  corrects?: true;
  /** For steps and sleep: one source's whole day so far. Of several totals for a day, the largest stands. */
  dayTotal?: true;
}

/** One coded item of a record: an allergy, a prescription, a problem, a visit. */
export interface RecordEntry {
  type: 'record';
  /** The source's own identity for the item, so that a later version replaces it. */
  ref?: string;
  /** When it was written down. Undated items take the document's time, or else the context's present. */
  at: Instant;
  /** The item as one line in the subject's language, with no identifier or name in it. It becomes an episode's text. */
  text: string;
  /** None for an item that is only history, such as a result in words. */
  findings: Finding[];
  /** Sensitivity labels that its words would not give it. */
  labels?: SensitivityLabel[];
}

/** Free text for the language pipeline, not yet redacted. */
export interface NoteEntry {
  type: 'note';
  ref?: string;
  at: Instant;
  text: string;
  /** It is a memory of another engine, and no clinic's note. */
  remembered?: Remembered;
}

/** What another memory engine kept beside a text. */
export interface Remembered {
  authority: 'subject' | 'assistant' | 'system' | 'inferred';
  /** Who or what wrote it. */
  name?: string;
  reasoning?: string;
  trust?: number;
  decay?: Decay;
  priority?: Priority;
  entities?: string[];
  usedAt?: Instant;
  /** When another text took its place. */
  replacedAt?: Instant;
  /** When it was, or will be, no longer shown. */
  lapsedAt?: Instant;
}

/** The reading, record or note with this `ref`, or with a `ref` that starts with it and `#`, never was true. */
export interface WithdrawalEntry {
  type: 'withdrawal';
  ref: string;
}

/** Two sets of identifiers are one patient. */
export interface MergeEntry {
  type: 'merge';
  survivor: Identifier[];
  merged: Identifier[];
}

/** Something in the file that was not taken. `place` is its line, row, segment or path. */
export interface SkippedEntry {
  type: 'skipped';
  place: string;
  reason: string;
  /** For a kind of row that comes in bulk, such as a measurement that is not kept: how many, with `place` the first. */
  count?: number;
}

export interface WarningEntry {
  type: 'warning';
  text: string;
}

export type Entry =
  PatientEntry | ReadingEntry | RecordEntry | NoteEntry | WithdrawalEntry | MergeEntry | SkippedEntry | WarningEntry;
