import type { Instant, RoutingTally, Subject } from '@carethread/contracts';
import type { Entry, MergeEntry, PatientEntry } from '@carethread/formats';
import type { AccessRecord } from '../access/log/access-log';

export type Patient = Pick<PatientEntry, 'identifiers' | 'birthDate' | 'sex'>;

/** The clock and the language that a file is read in. */
export type Setting = Pick<Subject, 'timeZone' | 'locale'>;

/** Who sent a file and how, for the access log. */
export type Sender = Pick<AccessRecord, 'channel' | 'principal'>;

/** What a file holds about one patient, or one merge. It is stored as it is, so fields may only be added. */
export interface Parcel extends Patient {
  format: string;
  filename?: string;
  entries: Entry[];
  merge?: MergeEntry;
  setting: Setting;
  readAt: Instant;
  backfill?: boolean;
  sender: Sender;
  /** A small file about this patient alone, in base64, to be read again on the clock of the subject that it comes to. */
  original?: string;
}

const MOST_WARNINGS = 100;

export const sameSetting = (a: Setting, b: Setting): boolean => a.timeZone === b.timeZone && a.locale === b.locale;

export const isContent = ({ type }: Entry): boolean => type !== 'patient' && type !== 'merge';

export const holdsRecords = ({ entries }: Parcel): boolean =>
  entries.some(({ type }) => type !== 'skipped' && type !== 'warning');

export function tallyOf(...parts: Partial<RoutingTally>[]): RoutingTally {
  const sum = (name: Exclude<keyof RoutingTally, 'warnings'>) =>
    parts.reduce((all, part) => all + (part[name] ?? 0), 0);
  return {
    patients: sum('patients'),
    enrolled: sum('enrolled'),
    quarantined: sum('quarantined'),
    merges: sum('merges'),
    accepted: sum('accepted'),
    duplicates: sum('duplicates'),
    skipped: sum('skipped'),
    warnings: parts.flatMap(({ warnings = [] }) => warnings).slice(0, MOST_WARNINGS),
  };
}
