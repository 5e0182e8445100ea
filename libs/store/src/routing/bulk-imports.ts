import type { Selectable } from 'kysely';
import { offsetOf, pageWith } from '@carethread/contracts';
import type { BulkImport, BulkImportQuery, Instant, Page, PageQuery, RoutingTally } from '@carethread/contracts';
import type { Caller } from '../access/caller';
import type { RoutingSchema } from './schema';
import type { TenantSession } from './session';

interface JobBody {
  uploadId: string;
  options: BulkImportQuery;
  principal: Caller['principal'];
  tally: RoutingTally;
  format?: string;
  total?: number;
  detail?: string;
}

export interface BulkJob extends JobBody {
  id: string;
  status: BulkImport['status'];
  /** How many of the file's patients and merges are through, in the order in which they are taken. */
  done: number;
  createdAt: Instant;
}

/** A tenant's bulk imports, each with the point from which it resumes. */
export class BulkImports {
  constructor(private readonly session: TenantSession) {}

  async add(id: string, body: JobBody): Promise<BulkJob> {
    const { db, tenantId, master } = this.session;
    const { cipher, wrapped } = master.newKey();
    const row = await db
      .insertInto('bulk_imports')
      .values({ id, tenant_id: tenantId, status: 'running', wrapped_key: wrapped, body: cipher.seal(body) })
      .returningAll()
      .executeTakeFirstOrThrow();
    return this.jobOf(row);
  }

  async get(id: string): Promise<BulkJob | undefined> {
    const row = await this.session.db.selectFrom('bulk_imports').selectAll().where('id', '=', id).executeTakeFirst();
    return row && this.jobOf(row);
  }

  /** Newest first. */
  async page(query: PageQuery): Promise<Page<BulkJob>> {
    const all = this.session.db.selectFrom('bulk_imports');
    const { total } = await all.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
    const rows = await all.selectAll().orderBy('seq', 'desc').offset(offsetOf(query)).limit(query.limit).execute();
    return pageWith(
      rows.map((row) => this.jobOf(row)),
      total,
      query,
    );
  }

  /** Changes a running job. With `from`, only if it still stands there, so that of two runners one goes on. */
  async advance(id: string, change: Partial<BulkJob>, from?: number): Promise<BulkJob | undefined> {
    const { db, master } = this.session;
    const row = await db.selectFrom('bulk_imports').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();
    if (row?.status !== 'running' || row.done !== (from ?? row.done)) return undefined;
    const job = { ...this.jobOf(row), ...change };
    await db
      .updateTable('bulk_imports')
      .set({ status: job.status, done: job.done, body: master.unwrap(row.wrapped_key).seal(job) })
      .where('id', '=', id)
      .execute();
    return job;
  }

  private jobOf(row: Selectable<RoutingSchema['bulk_imports']>): BulkJob {
    const body = this.session.master.unwrap(row.wrapped_key).open<JobBody>(row.body);
    return { ...body, id: row.id, status: row.status, done: row.done, createdAt: row.created_at.toISOString() };
  }
}
