// Names an entry by its content, so that the same thing from any file is stored once.
import { v5 as uuidFrom } from 'uuid';
import type { NoteEntry, RecordEntry, WithdrawalEntry } from '@carethread/formats';
import type { ImportClaim, ImportJob } from '@carethread/store';
import type { Staged } from './batches';

export type Digest = (content: unknown) => string;

export const isUndated = ({ at }: RecordEntry | NoteEntry, { readAt, report }: ImportJob): boolean =>
  at === (readAt ?? report.receivedAt);

/** Each sender has refs of their own, so that a subject's file cannot withdraw what the clinic sent. */
export const ownRef = (ref: string, { options: { sentBy } }: ImportJob): string => (sentBy ? `${sentBy}\n${ref}` : ref);

export function episodeIdOf(entry: RecordEntry | NoteEntry, job: ImportJob, digest: Digest): string {
  // Another engine's weights and times of use move daily, and make no new version.
  const { authority, replacedAt, lapsedAt } = (entry.type === 'note' && entry.remembered) || {};
  const details = 'findings' in entry ? entry.findings : authority !== undefined && [authority, replacedAt, lapsedAt];
  const content = JSON.stringify([job.options.sentBy, entry.text, entry.at, details]);
  // An undated item takes the time of each import, which is no part of it.
  return uuidFrom(digest(isUndated(entry, job) ? content.replaceAll(entry.at, '') : content), uuidFrom.URL);
}

export function claimOf(
  entry: Staged<RecordEntry | NoteEntry | WithdrawalEntry>,
  job: ImportJob,
  digest: Digest,
): ImportClaim {
  const frame = (ref: string) => ({
    importId: job.id,
    ordinal: entry.ordinal,
    file: job.digest,
    ref: ownRef(ref, job).split('#').map(digest).join('#'),
  });
  if (entry.type === 'withdrawal') return frame(entry.ref);
  const version = episodeIdOf(entry, job, digest);
  return { ...frame(entry.ref ?? version), version, at: isUndated(entry, job) ? undefined : entry.at };
}
