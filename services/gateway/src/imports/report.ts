import type { ImportReport } from '@carethread/contracts';
import type { ImportJob, SubjectScope } from '@carethread/store';

/** An import as callers see it. */
export async function reportOf({ imports }: SubjectScope, job: ImportJob): Promise<ImportReport> {
  const report = { id: job.name, status: job.status, ...job.report };
  if (!(await imports.isStalled(job))) return report;
  const cause =
    job.status === 'undoing'
      ? 'A step was set aside while the import was being undone. Undo it again; if that fails, an operator must replay the step.'
      : 'A step of the import was set aside. An operator can replay it, or the import can be undone.';
  return { ...report, status: 'failed', cause };
}

export async function reportsOf(scope: SubjectScope, jobs: ImportJob[]): Promise<ImportReport[]> {
  const reports: ImportReport[] = [];
  for (const job of jobs) reports.push(await reportOf(scope, job));
  return reports;
}
