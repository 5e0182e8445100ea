import type { Lexicon } from '@carethread/clinical';
import type { Subject } from '@carethread/contracts';
import { readFile, UnreadableFileError } from '@carethread/formats';
import type { Source } from '@carethread/formats';
import { isOutage } from '@carethread/store';
import type { ImportJob, ImportRef, Store, SubjectScope } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { Batcher, liveFrom } from './batches';
import { admitPatient, sameIdentifier } from './patient';
import { entriesInLines, remark, Survey } from './survey';

const LEASE_MS = 15_000;
const RENEW_MS = 1000;
/** A file that ends the process each time must not do so for ever. */
const MOST_ATTEMPTS = 5;

/** The import was undone, or another process has taken its reading over, or this one is stopping. */
class ReadingEndedError extends Error {}

const leaseEnd = () => new Date(Date.now() + LEASE_MS).toISOString();

/** Reads one import's file to its end and stages what it holds. Nothing of it reaches the subject until then. */
export class FileReading {
  private attempt = 0;
  private bytesRead = 0;
  private renewedAt = Date.now();

  constructor(
    private readonly store: Store,
    private readonly lexicon: Lexicon,
    private readonly ref: ImportRef,
    private readonly stopping: AbortSignal,
  ) {}

  async run(): Promise<void> {
    const taken = await this.store.change(this.ref, (scope) => this.take(scope));
    if (!taken) return;
    try {
      await this.read(taken.job, taken.subject);
    } catch (error) {
      if (error instanceof ReadingEndedError || this.stopping.aborted) return;
      if (isOutage(error)) throw error;
      await this.giveUp(error);
    }
  }

  private async take({ imports, staging, subject }: SubjectScope) {
    const job = await imports.get(this.ref.importId);
    if (job?.status !== 'reading' || (job.attempts > 0 && Date.parse(job.leasedUntil ?? '') > Date.now())) return;
    if (job.attempts >= MOST_ATTEMPTS) {
      const cause = `Reading the file was cut short ${MOST_ATTEMPTS} times.`;
      return void (await imports.save({ ...job, status: 'failed', report: { ...job.report, cause } }));
    }
    this.attempt = job.attempts + 1;
    await staging.drop(job.id);
    await imports.save({ ...job, attempts: this.attempt, leasedUntil: leaseEnd() });
    return { job, subject };
  }

  private async read({ uploadId, options, readAt, report }: ImportJob, subject: Subject): Promise<void> {
    const source = this.watched(await this.store.uploads.source(this.ref.tenantId, uploadId, options.filename));
    const { mapping, dateOrder, timeZone = subject.timeZone } = options;
    const context = { mapping, dateOrder, timeZone, locale: subject.locale, lexicon: this.lexicon };
    const { format, entries } = readAt
      ? { format: report.format, entries: entriesInLines(source) }
      : await readFile(source, { ...context, now: report.receivedAt });
    const survey = new Survey(new Batcher(liveFrom(options, report.receivedAt)));
    for await (const { position, entries: batch } of survey.batchesOf(entries)) {
      await this.holding(async (scope, job) => {
        await scope.staging.put(job.id, position, batch);
        await this.renew(scope, job, survey.batcher.count);
      });
    }
    await this.holding((scope, job) => admit(scope, { ...job, report: { ...job.report, format } }, survey));
  }

  /** Counts the bytes, and keeps the lease through a stretch of the file that gives no entries. */
  private watched(source: Source): Source {
    const count = async (bytes: number) => {
      this.bytesRead = Math.min(source.size, this.bytesRead + bytes);
      if (Date.now() - this.renewedAt > RENEW_MS) await this.holding((scope, job) => this.renew(scope, job));
    };
    return {
      ...source,
      async *bytes(start, end) {
        for await (const piece of source.bytes(start, end)) {
          await count(piece.length);
          yield piece;
        }
      },
    };
  }

  private renew({ imports }: SubjectScope, job: ImportJob, entries = job.report.progress.entries): Promise<void> {
    this.renewedAt = Date.now();
    const progress = { ...job.report.progress, bytesRead: this.bytesRead, entries };
    return imports.save({ ...job, leasedUntil: leaseEnd(), report: { ...job.report, progress } });
  }

  private holding(use: (scope: SubjectScope, job: ImportJob) => Promise<void>): Promise<void> {
    return this.store.change(this.ref, async (scope) => {
      const job = await scope.imports.get(this.ref.importId);
      if (this.stopping.aborted || job?.status !== 'reading' || job.attempts !== this.attempt)
        throw new ReadingEndedError();
      await use(scope, job);
    });
  }

  private giveUp(error: unknown): Promise<void> {
    const refused = error instanceof UnreadableFileError;
    const cause = refused
      ? remark(error.message)
      : 'Reading the file failed inside Carethread: its log holds the cause.';
    return this.holding(({ imports }, job) => {
      if (!refused) log.error({ importId: job.id, error }, 'a file could not be read');
      return imports.save({ ...job, status: refused ? 'refused' : 'failed', report: { ...job.report, cause } });
    }).catch((fault: unknown) => {
      if (!(fault instanceof ReadingEndedError)) throw fault;
    });
  }
}

/** Under the subject's lock, so that of two patients' files that race for a new subject only one gets in. */
async function admit(scope: SubjectScope, job: ImportJob, { roll, remarks, batcher }: Survey): Promise<void> {
  const { subject, identities, imports, callerIds } = scope;
  const byClinic = job.options.sentBy === undefined;
  if (!byClinic && roll.merges.length > 0) throw new UnreadableFileError('Only the clinic can merge patients.');
  const patient = roll.only();
  const { adopts = [], warning } = patient
    ? admitPatient(patient, { subject, adopted: await identities.all(byClinic), digest: callerIds.deriver() })
    : {};
  await identities.add(job.id, adopts, byClinic);

  // The subject's own identifiers decide where records are routed, so only a merge adds to them.
  const declared = subject.identifiers ?? [];
  const addedIdentifiers = (declared.length === 0 ? [] : (patient?.identifiers ?? [])).filter(
    (one) =>
      roll.merges.flat().some((merged) => sameIdentifier(merged, one)) &&
      !declared.some((own) => sameIdentifier(own, one)),
  );
  if (addedIdentifiers.length > 0) await identities.declare([...declared, ...addedIdentifiers]);

  const { bytes } = job.report.progress;
  const report = {
    ...job.report,
    ...remarks,
    warnings: [...(warning ? [warning] : []), ...remarks.warnings],
    progress: { bytes, bytesRead: bytes, entries: batcher.count, entriesApplied: 0 },
  };
  await imports.proceed({ ...job, status: 'applying', addedIdentifiers, report });
}
