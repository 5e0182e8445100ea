import { randomUUID } from 'node:crypto';
import {
  ConflictException,
  GatewayTimeoutException,
  Inject,
  Injectable,
  InternalServerErrorException,
  UnprocessableEntityException,
} from '@nestjs/common';
import type { ImportOptions, ImportReport, Instant } from '@carethread/contracts';
import type { Entry } from '@carethread/formats';
import { IdConflictError, Store } from '@carethread/store';
import type { ImportJob, SubjectAddress, SubjectRef, SubjectScope, Upload } from '@carethread/store';
import { Admission } from '../inputs/admission';
import { Settlements } from '../inputs/settlements';
import { found, now } from '../routes/presentation';
import { withinLimit } from './file-stream';
import { reportOf } from './report';

/** A step announces its end, so looking for it is only a fallback. The reading of a large file announces nothing. */
const POLL_MS = { step: 1000, reading: 250 };
const STALL_LIMIT_MS = 120_000;

export type ImportFile =
  | { body: Uint8Array | AsyncIterable<Uint8Array> }
  /** `readAt` is the present of the context that they were read in, which undated items have as their time. */
  | { format: string; entries: Iterable<Entry> | AsyncIterable<Entry>; readAt?: Instant };

/** An import that is durable. */
export interface AcceptedImport {
  ref: SubjectRef;
  /** As the routes name it. */
  id: string;
}

async function* bytesOf(file: ImportFile): AsyncGenerator<Uint8Array> {
  if ('body' in file) return yield* file.body instanceof Uint8Array ? [file.body] : file.body;
  for await (const entry of file.entries) yield Buffer.from(`${JSON.stringify(entry)}\n`);
}

function jobOf({ callerIds }: SubjectScope, file: ImportFile, upload: Upload, options: ImportOptions): ImportJob {
  const [id, receivedAt] = [randomUUID(), now()];
  const { filename, mapping, dateOrder, timeZone } = options;
  const read = 'entries' in file ? file : undefined;
  return {
    id,
    name: options.id ?? id,
    status: 'reading',
    leasedUntil: receivedAt,
    uploadId: upload.id,
    digest: callerIds.deriver()([upload.sha256, mapping, dateOrder, timeZone]),
    options,
    readAt: read && (read.readAt ?? receivedAt),
    attempts: 0,
    report: {
      filename,
      receivedAt,
      format: read?.format,
      accepted: 0,
      duplicates: 0,
      withdrawn: 0,
      skipped: 0,
      skippedRows: [],
      warnings: [],
      progress: { bytes: upload.size, bytesRead: 0, entries: 0, entriesApplied: 0 },
    },
  };
}

/** The one way in for a subject's files, by any protocol. `problemOf` turns what it throws into a status and a cause. */
@Injectable()
export class Importer {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Settlements) private readonly settlements: Settlements,
    @Inject(Admission) private readonly admission: Admission,
  ) {}

  async take(subject: SubjectAddress, file: ImportFile, options: ImportOptions = {}): Promise<ImportReport> {
    return this.finished(await this.accept(subject, file, options));
  }

  /** Resolves once the file is durable, and before it is known to be readable. A `refusable` one is subject to back-pressure. */
  async accept(
    subject: SubjectAddress,
    file: ImportFile,
    options: ImportOptions = {},
    { refusable = false } = {},
  ): Promise<AcceptedImport> {
    const ref = await this.store.read(subject, (scope) => Promise.resolve(scope.ref));
    const upload = await this.store.uploads.write(ref.tenantId, withinLimit(bytesOf(file)), ref);
    let taken = false;
    try {
      return await this.store.change(ref, async (scope) => {
        const job = jobOf(scope, file, upload, options);
        const first = await scope.imports.named(job.name);
        if (first && first.digest !== job.digest) throw new IdConflictError(job.name);
        if (!first) await scope.imports.start(job);
        if (!first && refusable) await this.admission.admit(scope, options.backfill ? 'backfill' : 'live');
        taken = !first;
        return { ref, id: job.name };
      });
    } finally {
      if (!taken) await this.store.uploads.destroy(ref.tenantId, upload.id);
    }
  }

  /** Resolves once its effects can be read. A file that is unreadable, or another patient's, is a 422. */
  async finished(accepted: AcceptedImport): Promise<ImportReport> {
    const report = await this.ended(accepted);
    if (report.status === 'refused') throw new UnprocessableEntityException(report.cause);
    if (report.status !== 'done') throw new ConflictException(`import ${JSON.stringify(report.id)} was undone`);
    return report;
  }

  async undo(subject: SubjectAddress, id: string): Promise<ImportReport> {
    return this.ended(await this.beginUndo(subject, id));
  }

  /** It also stops an import that is under way. */
  beginUndo(subject: SubjectAddress, id: string): Promise<AcceptedImport> {
    return this.store.change(subject, async ({ imports, legalHolds, ref }) => {
      const job = found(await imports.named(id), 'import');
      await legalHolds.requireNone();
      await imports.beginUndo(job);
      return { ref, id };
    });
  }

  /** Waits for as long as it makes progress. */
  async ended({ ref, id }: AcceptedImport): Promise<ImportReport> {
    let last = { state: '', at: Date.now() };
    while (Date.now() - last.at < STALL_LIMIT_MS) {
      const { job, report } = await this.store.read(ref, async (scope) => {
        const job = found(await scope.imports.named(id), 'import');
        return { job, report: await reportOf(scope, job) };
      });
      if (report.status === 'failed') throw new InternalServerErrorException(report.cause);
      if (['done', 'refused', 'undone'].includes(report.status)) return report;
      const state = JSON.stringify([job.inputId, job.leasedUntil]);
      if (state !== last.state) last = { state, at: Date.now() };
      await this.settlements.next(job.inputId ?? job.id, job.inputId ? POLL_MS.step : POLL_MS.reading);
    }
    throw new GatewayTimeoutException(
      `the file is stored, but its import has made no progress for ${STALL_LIMIT_MS / 1000} s: follow the Location header`,
    );
  }
}
