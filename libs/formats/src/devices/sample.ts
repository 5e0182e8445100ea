// What a device reader finds, before units are converted and days are added up. Times are milliseconds since 1970.
import type { Quantity } from '@carethread/contracts';
import type { PatientEntry, ReadingEntry, SkippedEntry, WarningEntry } from '../entry';
import type { Head, ReadContext, Source } from '../reader';
import { DAY } from './time/zone';

export interface Measured extends Quantity, Pick<ReadingEntry, 'metric' | 'comparator' | 'context'> {
  type: 'measured';
  place: string;
  at: number;
  /** The end of the stretch in which steps or sleep were counted. */
  until?: number;
  /** The day that steps or sleep belong to, in days since 1970, where the file states it. */
  day?: number;
  /** The device that counted. What two devices both saw counts once. */
  source?: string;
}

/** A stage of sleep. */
export interface Asleep {
  type: 'asleep';
  place: string;
  at: number;
  until: number;
}

/** Sound data of a kind that is not kept, such as a workout or an insulin dose. */
export interface NotKept {
  type: 'not-kept';
  place: string;
  kind: string;
}

export type Sample = Measured | Asleep | NotKept | SkippedEntry | WarningEntry | PatientEntry;

export interface DeviceReader {
  recognise(head: Head, context: ReadContext): string | undefined;
  /** In batches, since an export may hold millions. */
  samples(source: Source, context: ReadContext): AsyncIterable<Sample[]>;
}

export const skipped = (place: string, reason: string): SkippedEntry => ({ type: 'skipped', place, reason });
export const notKept = (place: string, kind: string): NotKept => ({ type: 'not-kept', place, kind });
export const quoted = (text = ''): string => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

/** The stretch of a day's stated total: wide enough to overlap all else that was counted for that day, in any zone. */
export const wholeDay = (day: number) => ({ day, at: (day - 2) * DAY, until: (day + 2) * DAY });
