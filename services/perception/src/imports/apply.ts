import type { Utterance, Work } from '@carethread/contracts';
import type { ImportJob, SubjectScope } from '@carethread/store';
import { observationsIn } from '../read-utterances';
import { liveFrom } from './batches';
import type { Batch, Staged } from './batches';
import { restoreReadingsOf, storeReadings } from './readings';
import { shiftBetween } from './standing';
import type { Shift } from './standing';
import { claimOf } from './versions';

export type Step = Pick<Work, 'utterances' | 'observations' | 'revised' | 'importStep'>;

async function storeClaims({ claims, callerIds }: SubjectScope, job: ImportJob, entries: Staged[]): Promise<Shift> {
  const digest = callerIds.deriver();
  const made = entries.flatMap((entry) => (entry.type === 'reading' ? [] : claimOf(entry, job, digest)));
  const before = await claims.around(made);
  await claims.add(made);
  return shiftBetween(before, await claims.around(made));
}

/** Stores a batch's readings, and works out what induction is to do with its episodes. `read` holds those, by id. */
export async function applyBatch(
  scope: SubjectScope,
  job: ImportJob,
  { position, entries }: Batch,
  read: ReadonlyMap<string, Utterance>,
): Promise<Step> {
  const readings = await storeReadings(scope, job, entries);
  const { fresh, fallen, stale, restored } = await storeClaims(scope, job, entries);
  await restoreReadingsOf(scope, restored);

  const { report } = job;
  const items = entries.filter(({ type }) => type === 'record' || type === 'note').length;
  const newItems = Math.min(items, fresh.length + restored.length);
  const progress = { ...report.progress, entriesApplied: report.progress.entriesApplied + entries.length };
  await scope.staging.drop(job.id, position);
  await scope.imports.save({
    ...job,
    report: {
      ...report,
      accepted: report.accepted + readings.accepted + newItems,
      duplicates: report.duplicates + readings.duplicates + items - newItems,
      withdrawn: report.withdrawn + readings.revised.length + fallen.length,
      progress,
    },
  });

  const utterances = fresh.flatMap((id) => read.get(id) ?? []);
  const from = liveFrom(job.options, report.receivedAt);
  return {
    utterances,
    observations: utterances.flatMap(observationsIn),
    revised: readings.revised,
    importStep: {
      retire: [...fallen, ...stale],
      restore: restored,
      erase: [],
      liveFrom: from,
      live: readings.added.filter(({ effectiveAt }) => from !== undefined && effectiveAt >= from),
      concludes: progress.entriesApplied >= progress.entries ? 'done' : undefined,
    },
  };
}
