import type { ImportedReading, Observation, ReadingChange, ReadingRevision } from '@carethread/contracts';
import type { ReadingEntry } from '@carethread/formats';
import type { ImportJob, SubjectScope } from '@carethread/store';
import { observationsIn } from '../read-utterances';
import type { Staged } from './batches';
import { ownRef } from './versions';

function readingOf({ type, ordinal, ref, ...reading }: Staged<ReadingEntry>, job: ImportJob): ImportedReading {
  const authority = job.options.sentBy && reading.authority === 'record' ? undefined : reading.authority;
  return { ...reading, authority, ref: ref && ownRef(ref, job) };
}

/** Readings and withdrawals in the file's order, as runs of one or the other. */
function runsIn(entries: Staged[], job: ImportJob) {
  const runs: { readings: ImportedReading[]; refs: string[] }[] = [];
  for (const entry of entries) {
    if (entry.type !== 'reading' && entry.type !== 'withdrawal') continue;
    const last = runs.at(-1);
    const run = last && (entry.type === 'withdrawal' || last.refs.length === 0) ? last : { readings: [], refs: [] };
    if (run !== last) runs.push(run);
    if (entry.type === 'reading') run.readings.push(readingOf(entry, job));
    else run.refs.push(ownRef(entry.ref, job));
  }
  return runs;
}

/** The sum of changes made in one transaction. A value that came and went within it was never seen, and is left out. */
export function netOf(changes: ReadingChange[]): ReadingChange {
  const added = new Map<string, Observation>();
  const revised: ReadingRevision[] = [];
  for (const change of changes) {
    for (const { before, after } of change.revised) {
      if (!added.delete(before.id)) revised.push({ before, after });
      else if (after) added.set(after.id, after);
    }
    for (const reading of change.added) added.set(reading.id, reading);
  }
  const sum = (field: 'accepted' | 'duplicates') => changes.reduce((total, change) => total + change[field], 0);
  return { accepted: sum('accepted'), duplicates: sum('duplicates'), added: [...added.values()], revised };
}

export async function storeReadings({ observations }: SubjectScope, job: ImportJob, entries: Staged[]) {
  const changes: ReadingChange[] = [];
  for (const { readings, refs } of runsIn(entries, job)) {
    if (readings.length > 0) changes.push(await observations.addImported(job.id, readings));
    if (refs.length > 0) changes.push(await observations.withdrawRefs(job.id, refs));
  }
  return netOf(changes);
}

/** The values in a note were retracted with it, and come back with it. */
export async function restoreReadingsOf({ memories, observations }: SubjectScope, episodeIds: string[]): Promise<void> {
  if (episodeIds.length === 0) return;
  const { set } = await memories.load();
  const readings = episodeIds.flatMap((id) => {
    const episode = set.get(id);
    return episode?.layer === 'L4' ? observationsIn({ ...episode, sourceId: episode.sourceIds[0] ?? id }) : [];
  });
  await observations.erase(readings.map(({ id }) => id));
  await observations.add(readings);
}
