import { sql } from 'kysely';
import { offsetOf, pageWith } from '@carethread/contracts';
import type { Page, PageQuery, PatientMerge } from '@carethread/contracts';
import { NoSuchSubjectError } from '../errors';
import { recallQuarantined } from './directory';
import { digestsOf } from './session';
import type { TenantSession } from './session';

type MergeBody = Pick<PatientMerge, 'identifiers' | 'copiedFrom'>;

export interface StoredMerge extends PatientMerge {
  subjectId: string;
}

/** Identifiers that lead to a subject by a merge, and the records that came that way. All belongs to that subject. */
export class Merges {
  constructor(private readonly session: TenantSession) {}

  async add(id: string, subjectId: string, body: MergeBody): Promise<void> {
    const { db, tenantId } = this.session;
    const digests = digestsOf(this.session, body.identifiers);
    await db
      .insertInto('patient_merges')
      .values({
        id,
        tenant_id: tenantId,
        subject_id: subjectId,
        digests: sql`${digests}::text[]`,
        body: (await this.cipherOf(subjectId)).seal(body),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await recallQuarantined(this.session, digests);
  }

  async get(id: string): Promise<StoredMerge | undefined> {
    return (await this.load(this.rows().where('m.id', '=', id)))[0];
  }

  /** Undone ones included, oldest first. */
  into(subjectId: string): Promise<StoredMerge[]> {
    return this.load(this.rows().where('m.subject_id', '=', subjectId).orderBy('m.seq'));
  }

  /** Newest first. */
  async page(query: PageQuery): Promise<Page<StoredMerge>> {
    const { total } = await this.session.db
      .selectFrom('patient_merges')
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const items = await this.load(this.rows().orderBy('m.seq', 'desc').offset(offsetOf(query)).limit(query.limit));
    return pageWith(items, total, query);
  }

  /** From now on it leads nothing anywhere. */
  async end(id: string): Promise<void> {
    await this.session.db
      .updateTable('patient_merges')
      .set({ undone_at: sql`now()` })
      .where('id', '=', id)
      .where('undone_at', 'is', null)
      .execute();
  }

  /** Keeps records that came by way of the merge, so that undoing it can send them where they then belong. */
  async keep(mergeId: string, subjectId: string, importId: string, records: unknown): Promise<void> {
    const { db, tenantId } = this.session;
    const body = (await this.cipherOf(subjectId)).seal(records);
    await db
      .insertInto('merged_records')
      .values({ tenant_id: tenantId, subject_id: subjectId, merge_id: mergeId, import_id: importId, body })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async oldestKept<Records>(mergeId: string): Promise<{ importId: string; records: Records } | undefined> {
    const row = await this.session.db
      .selectFrom('merged_records')
      .select(['subject_id', 'import_id', 'body'])
      .where('merge_id', '=', mergeId)
      .orderBy('seq')
      .limit(1)
      .executeTakeFirst();
    return row && { importId: row.import_id, records: (await this.cipherOf(row.subject_id)).open<Records>(row.body) };
  }

  async dropKept(mergeId: string, importId: string): Promise<void> {
    await this.session.db
      .deleteFrom('merged_records')
      .where('merge_id', '=', mergeId)
      .where('import_id', '=', importId)
      .execute();
  }

  private rows() {
    return this.session.db
      .selectFrom('patient_merges as m')
      .innerJoin('subjects as s', 's.id', 'm.subject_id')
      .select(['m.id', 'm.subject_id', 'm.body', 'm.merged_at', 'm.undone_at', 's.external_id', 's.wrapped_key']);
  }

  private async load(query: ReturnType<Merges['rows']>): Promise<StoredMerge[]> {
    return (await query.execute()).map((row) => ({
      id: row.id,
      subjectId: row.subject_id,
      subject: row.external_id,
      ...this.session.master.unwrap(row.wrapped_key).open<MergeBody>(row.body),
      mergedAt: row.merged_at.toISOString(),
      undoneAt: row.undone_at?.toISOString(),
    }));
  }

  private async cipherOf(subjectId: string) {
    const { db, master } = this.session;
    const row = await db.selectFrom('subjects').select('wrapped_key').where('id', '=', subjectId).executeTakeFirst();
    if (!row) throw new NoSuchSubjectError();
    return master.unwrap(row.wrapped_key);
  }
}
