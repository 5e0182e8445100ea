import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { offsetOf, pageWith } from '@carethread/contracts';
import type { ImportOptions, ImportReport, ImportStatus, Instant, Page, PageQuery, Work } from '@carethread/contracts';
import type { Identifier } from '@carethread/formats';
import type { Database } from '../database/database';
import { asSystem } from '../database/transactions';
import type { Inputs } from '../tables/inputs';
import type { Session, SubjectRef } from '../tables/session';
import type { ImportTables } from './schema';

export interface ImportJob {
  id: string;
  /** The caller's id for it, or else `id`. */
  name: string;
  status: ImportStatus;
  /** The input that is taking its next step. */
  inputId?: string;
  /** While it is being read: when another process may take the reading over. */
  leasedUntil?: Instant;
  uploadId: string;
  /** Stands for the file and the way that it is to be read. */
  digest: string;
  options: ImportOptions;
  /** The upload is entries, one JSON text a line, that were read at this time. */
  readAt?: Instant;
  /** How often its reading has begun. */
  attempts: number;
  /** What its merges added to the subject's own identifiers. */
  addedIdentifiers?: Identifier[];
  report: Omit<ImportReport, 'id' | 'status'>;
}

export type ImportRef = SubjectRef & { importId: string };

/** The imports, of any tenant, that nobody is reading. */
export const unreadImports = (database: Database): Promise<ImportRef[]> =>
  asSystem(database, (db) =>
    db
      .selectFrom('imports')
      .select(['tenant_id as tenantId', 'subject_id as subjectId', 'id as importId'])
      .where('next_at', '<=', new Date())
      .orderBy('next_at')
      .limit(100)
      .execute(),
  );

/** A step of an undoing that has dropped its claims, and is the only record of what is still to be taken back. */
const isHalfUndone = ({ importStep, utterances, revised = [] }: Work): boolean =>
  importStep !== undefined &&
  utterances === undefined &&
  [importStep.erase, importStep.retire, importStep.restore, revised].some((list) => list.length > 0);

/** A subject's imports. Each advances by short steps in the subject's queue of inputs, so that a message waits for one at most. */
export class Imports {
  constructor(
    private readonly session: Session,
    private readonly inputs: Inputs,
  ) {}

  async start(job: ImportJob): Promise<void> {
    const { db, owner, cipher } = this.session;
    await db
      .insertInto('imports')
      .values({ ...owner, id: job.id, name: job.name, once_key: cipher.newKey().wrapped, ...this.columnsOf(job) })
      .execute();
    await db.updateTable('uploads').set({ expires_at: null }).where('id', '=', job.uploadId).execute();
    await this.enqueue(job);
  }

  async get(id: string): Promise<ImportJob | undefined> {
    return (await this.jobsOf(this.rows().where('id', '=', id)))[0];
  }

  async named(name: string): Promise<ImportJob | undefined> {
    return (await this.jobsOf(this.rows().where('name', '=', name)))[0];
  }

  all(): Promise<ImportJob[]> {
    return this.jobsOf(this.rows().orderBy('seq'));
  }

  /** Newest first. */
  async page(query: PageQuery): Promise<Page<ImportJob>> {
    const { total } = await this.rows()
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const jobs = await this.jobsOf(this.rows().orderBy('seq', 'desc').offset(offsetOf(query)).limit(query.limit));
    return pageWith(jobs, total, query);
  }

  /** Destroys the file once it has been read, and what was staged from it once that can no longer be applied. */
  async save(job: ImportJob): Promise<void> {
    const { db } = this.session;
    const staging = job.status === 'reading' || job.status === 'applying';
    await db
      .updateTable('imports')
      .set({ ...this.columnsOf(job), ...(!staging && { once_key: null }) })
      .where('id', '=', job.id)
      .execute();
    if (job.status !== 'reading') await db.deleteFrom('uploads').where('id', '=', job.uploadId).execute();
    if (!staging) await db.deleteFrom('import_batches').where('import_id', '=', job.id).execute();
  }

  /** Saves it, and queues its next step unless one is on its way or there is none to take. */
  proceed(job: ImportJob): Promise<void> {
    const goesOn = !job.inputId && (job.status === 'applying' || job.status === 'undoing');
    return goesOn ? this.enqueue(job) : this.save(job);
  }

  /** Called as a step settles, so that an import is done only once all that it set off can be read. */
  async stepTaken(id: string, inputId: string, concludes: ImportStatus | undefined): Promise<void> {
    const job = await this.get(id);
    if (job?.inputId !== inputId) return;
    const overtaken = job.status === 'undoing' && concludes === 'done';
    await this.proceed({ ...job, inputId: undefined, status: concludes && !overtaken ? concludes : job.status });
  }

  /** Whether its step was set aside as a dead letter, which may since have been discarded. */
  async isStalled({ inputId }: ImportJob): Promise<boolean> {
    return inputId !== undefined && ((await this.inputs.peek(inputId))?.status ?? 'failed') === 'failed';
  }

  /**
   * Starts undoing it, or stops it if it is under way. A step that was set aside is destroyed, since replaying it later
   * would put its episodes back. A half-taken step of the undoing itself must be replayed, and so stays.
   */
  async beginUndo(job: ImportJob): Promise<void> {
    if (job.status === 'refused' || job.status === 'undone') return;
    await this.inputs.discardFailed(
      (work) => work.request.kind === 'import' && work.request.importId === job.id && !isHalfUndone(work),
    );
    const step = job.inputId === undefined ? undefined : await this.inputs.peek(job.inputId);
    await this.proceed({ ...job, status: 'undoing', inputId: step?.id });
  }

  private async enqueue(job: ImportJob): Promise<void> {
    const inputId = randomUUID();
    await this.save({ ...job, inputId });
    const request = { kind: 'import', importId: job.id, backfill: job.options.backfill === true } as const;
    await this.inputs.enqueue(inputId, { request, outcome: {} });
  }

  private columnsOf({ id, name, status, inputId, leasedUntil, ...body }: ImportJob) {
    const next_at = (status === 'reading' && leasedUntil) || null;
    return { status, input_id: inputId ?? null, next_at, body: this.session.cipher.seal(body) };
  }

  private async jobsOf(query: ReturnType<Imports['rows']>): Promise<ImportJob[]> {
    return (await query.selectAll().execute()).map((row: Selectable<ImportTables['imports']>) => ({
      ...this.session.cipher.open<ImportJob>(row.body),
      id: row.id,
      name: row.name,
      status: row.status,
      inputId: row.input_id ?? undefined,
      leasedUntil: row.next_at?.toISOString(),
    }));
  }

  private rows() {
    return this.session.db.selectFrom('imports').where('subject_id', '=', this.session.owner.subject_id);
  }
}
