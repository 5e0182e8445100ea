import type { Lexicon } from '@carethread/clinical';
import type { Instant } from '@carethread/contracts';
import type { Entry } from './entry';

/** A file that may be far larger than memory. */
export interface Source {
  /** As the caller gave it. It is for messages, and never decides the format. */
  name?: string;
  size: number;
  /** The bytes from `start` up to, and without, `end`. */
  bytes(start?: number, end?: number): AsyncIterable<Uint8Array>;
}

/** What the user says of a table whose columns are not recognised. Columns are named by their headers. */
export interface Mapping {
  time: string;
  /** For a table that keeps the time of day apart from the date. */
  clock?: string;
  columns: { column: string; metric: string; unit?: string }[];
}

export interface ReadContext {
  /** For times that carry no offset. */
  timeZone: string;
  locale: string;
  now: Instant;
  lexicon: Lexicon;
  mapping?: Mapping;
  /** Settles dates that the file itself leaves ambiguous. */
  dateOrder?: 'dmy' | 'mdy' | 'ymd';
}

/** The start of a file, by which its format is found. */
export interface Head {
  bytes: Uint8Array;
  /** The same bytes decoded, without a byte-order mark. */
  text: string;
}

export interface Reader {
  /** The format's name if the file is one that this reader takes. */
  recognise(head: Head): string | undefined;
  /** Throws `UnreadableFileError` at any point, and then nothing that it gave may be kept. */
  read(source: Source, context: ReadContext): AsyncIterable<Entry>;
}

/** The message names the cause and the place, and is for the file's owner only: it may quote the file. */
export class UnreadableFileError extends Error {
  override readonly name = 'UnreadableFileError';
}

export const sourceOf = (content: Uint8Array | string, name?: string): Source => {
  const whole = typeof content === 'string' ? Buffer.from(content) : content;
  return {
    name,
    size: whole.length,
    async *bytes(start = 0, end = whole.length) {
      yield whole.subarray(start, end);
    },
  };
};
