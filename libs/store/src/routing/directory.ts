import { sql } from 'kysely';
import type { Subject } from '@carethread/contracts';
import { batchesOf } from '../tables/session';
import { digestsOf } from './session';
import type { Identifier, TenantSession } from './session';

const INDEX_BATCH = 200;

export interface Match {
  subjectId: string;
  subject: Subject;
  /** Set when only a merge leads here. */
  mergeId?: string;
}

/** Finds subjects by identifier, without holding any identifier in clear. */
export class Directory {
  constructor(private readonly session: TenantSession) {}

  /** Indexes some of the subjects that are new, changed, or older than the index. False when none is left. */
  async catchUp(): Promise<boolean> {
    const { db, tenantId, master } = this.session;
    const stale = await db
      .selectFrom('subjects')
      .select(['id', 'wrapped_key', 'settings'])
      .where('tenant_id', '=', tenantId)
      .where(sql<boolean>`not identifiers_indexed`)
      .orderBy('id')
      .limit(INDEX_BATCH)
      .forNoKeyUpdate()
      .execute();
    if (stale.length === 0) return false;
    const ids = stale.map(({ id }) => id);
    const rows = stale.flatMap(({ id, wrapped_key, settings }) => {
      const { identifiers = [] } = master.unwrap(wrapped_key).open<Subject>(settings);
      return digestsOf(this.session, identifiers).map((digest) => ({ tenant_id: tenantId, subject_id: id, digest }));
    });
    await db.deleteFrom('subject_identifiers').where('subject_id', 'in', ids).execute();
    for (const batch of batchesOf(rows)) await db.insertInto('subject_identifiers').values(batch).execute();
    await db.updateTable('subjects').set({ identifiers_indexed: true }).where('id', 'in', ids).execute();
    await recallQuarantined(
      this.session,
      rows.map(({ digest }) => digest),
    );
    return stale.length === INDEX_BATCH;
  }

  /** The subjects that these identifiers lead to, in the identifiers' order. A merge overrides the holder. */
  async match(identifiers: readonly Identifier[]): Promise<Match[]> {
    return (await this.matchEach([identifiers]))[0] ?? [];
  }

  /** As `match` for each of many patients, in the same few queries. */
  async matchEach(patients: readonly (readonly Identifier[])[]): Promise<Match[][]> {
    const { db, tenantId, master } = this.session;
    const digests = patients.map((identifiers) => digestsOf(this.session, identifiers));
    const all = sql`${digests.flat()}::text[]`;
    const holders = await db
      .selectFrom('subject_identifiers')
      .select(['digest', 'subject_id'])
      .where('tenant_id', '=', tenantId)
      .where(sql<boolean>`digest = any(${all})`)
      .execute();
    const merges = await db
      .selectFrom('patient_merges')
      .select(['id', 'subject_id', 'digests'])
      .where('undone_at', 'is', null)
      .where(sql<boolean>`digests && ${all}`)
      .orderBy('seq', 'desc')
      .execute();
    const ids = [...holders, ...merges].map(({ subject_id }) => subject_id);
    if (ids.length === 0) return patients.map(() => []);
    const rows = await db
      .selectFrom('subjects')
      .select(['id', 'wrapped_key', 'settings'])
      .where('id', 'in', [...new Set(ids)])
      .execute();
    const subjects = new Map(rows.map((row) => [row.id, master.unwrap(row.wrapped_key).open<Subject>(row.settings)]));
    return digests.map((own) => {
      const found = new Map<string, string | undefined>();
      for (const digest of own) {
        const merge = merges.find((row) => row.digests.includes(digest));
        if (merge && !found.has(merge.subject_id)) found.set(merge.subject_id, merge.id);
        if (!merge) for (const row of holders) if (row.digest === digest) found.set(row.subject_id, undefined);
      }
      return [...found].flatMap(([subjectId, mergeId]) => {
        const subject = subjects.get(subjectId);
        return subject ? [{ subjectId, subject, mergeId }] : [];
      });
    });
  }

  /** An id that gives nothing away, and that two gateways enrolling the same patient agree on. Undefined if it is taken. */
  async idFor(identifier: Identifier): Promise<string | undefined> {
    const id = `patient-${this.session.master
      .digester()(['subject', digestsOf(this.session, [identifier])])
      .slice(0, 20)}`;
    const taken = await this.session.db.selectFrom('subjects').select('id').where('external_id', '=', id).execute();
    return taken.length === 0 ? id : undefined;
  }
}

/** Has the records that wait for these identifiers looked at again. */
export async function recallQuarantined({ db }: TenantSession, digests: string[]): Promise<void> {
  if (digests.length === 0) return;
  await db
    .updateTable('quarantine')
    .set({ due: true })
    .where('reason', '=', 'unmatched')
    .where(sql<boolean>`digests && ${digests}::text[]`)
    .execute();
}
