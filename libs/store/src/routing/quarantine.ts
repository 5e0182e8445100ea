import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { offsetOf, pageWith } from '@carethread/contracts';
import type { Instant, Page, PageQuery, Quarantined } from '@carethread/contracts';
import { LegalHolds } from '../erasure/legal-holds';
import { digestsOf } from './session';
import type { Identifier, TenantSession } from './session';

type Label = Omit<Quarantined, 'id' | 'reason' | 'receivedAt' | 'expiresAt'>;

export interface Holding<Records> {
  reason: Quarantined['reason'];
  label: Label;
  records: Records;
  /** What stays the same when these records are sent again. */
  content: unknown;
  /** The subject whose identifier they bear. Erasing it erases them. */
  suspectId?: string;
  expiresAt: Instant;
}

/** Records that found no subject. Each has a key of its own, which goes with its row. */
export class Quarantine {
  constructor(private readonly session: TenantSession) {}

  /** Records that wait already keep their place and their expiry. */
  async hold({ reason, label, records, content, suspectId, expiresAt }: Holding<unknown>): Promise<void> {
    const { db, tenantId, master } = this.session;
    const { cipher, wrapped } = master.newKey();
    // Due at once, in case its patient was enrolled since it was looked for.
    const standing = { reason, subject_id: suspectId ?? null, due: reason === 'unmatched' };
    await db
      .insertInto('quarantine')
      .values({
        ...standing,
        id: randomUUID(),
        tenant_id: tenantId,
        fingerprint: master.digester()(['quarantine', tenantId, content]),
        digests: sql`${digestsOf(this.session, label.identifiers)}::text[]`,
        wrapped_key: wrapped,
        label: cipher.seal(label),
        body: cipher.seal(records),
        expires_at: expiresAt,
      })
      .onConflict((conflict) => conflict.columns(['tenant_id', 'fingerprint']).doUpdateSet(standing))
      .execute();
  }

  async setAside(id: string, reason: Quarantined['reason'], suspectId?: string): Promise<void> {
    await this.session.db
      .updateTable('quarantine')
      .set({ reason, subject_id: suspectId ?? null, due: false })
      .where('id', '=', id)
      .execute();
  }

  /** Oldest first. */
  async page(query: PageQuery): Promise<Page<Quarantined>> {
    const { db, master } = this.session;
    const all = db.selectFrom('quarantine');
    const { total } = await all.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
    const rows = await all
      .select(['id', 'reason', 'wrapped_key', 'label', 'received_at', 'expires_at'])
      .orderBy('seq')
      .offset(offsetOf(query))
      .limit(query.limit)
      .execute();
    const items = rows.map((row) => ({
      id: row.id,
      reason: row.reason,
      ...master.unwrap(row.wrapped_key).open<Label>(row.label),
      receivedAt: row.received_at.toISOString(),
      expiresAt: row.expires_at.toISOString(),
    }));
    return pageWith(items, total, query);
  }

  async open<Records>(id: string): Promise<Records | undefined> {
    const { db, master } = this.session;
    const row = await db
      .selectFrom('quarantine')
      .select(['wrapped_key', 'body'])
      .where('id', '=', id)
      .executeTakeFirst();
    return row && master.unwrap(row.wrapped_key).open<Records>(row.body);
  }

  /** The ids of unmatched records whose identifiers now lead somewhere, oldest first. */
  async releasable(limit: number): Promise<string[]> {
    const { db } = this.session;
    const leadsSomewhere = sql<boolean>`(
      exists (select from subject_identifiers i where i.tenant_id = quarantine.tenant_id and i.digest = any(quarantine.digests))
      or exists (select from patient_merges m where m.undone_at is null and m.digests && quarantine.digests))`;
    await db
      .updateTable('quarantine')
      .set({ due: false })
      .where(sql<boolean>`due and not ${leadsSomewhere}`)
      .execute();
    const rows = await db
      .selectFrom('quarantine')
      .select('id')
      .where(sql<boolean>`due`)
      .orderBy('seq')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** As `releasable`, for one patient who is known to have a subject. */
  async waitingFor(identifiers: readonly Identifier[]): Promise<string[]> {
    const rows = await this.session.db
      .selectFrom('quarantine')
      .select('id')
      .where(sql<boolean>`due and digests && ${digestsOf(this.session, identifiers)}::text[]`)
      .orderBy('seq')
      .execute();
    return rows.map(({ id }) => id);
  }

  /** As `remove`, for records that are filed nowhere. Throws `LegalHoldError`. */
  async discard(id: string): Promise<boolean> {
    const { db, master, tenantId } = this.session;
    const row = await db.selectFrom('quarantine').select('subject_id').where('id', '=', id).executeTakeFirst();
    if (!row) return false;
    await new LegalHolds(db, master, tenantId, row.subject_id ?? undefined).requireNone();
    return this.remove(id);
  }

  /** What is under a legal hold waits until that is lifted. */
  async dropExpired(): Promise<void> {
    await sql`
      delete from quarantine q where expires_at < now()
      and not exists (select from legal_holds h where h.subject_id is null or h.subject_id = q.subject_id)`.execute(
      this.session.db,
    );
  }

  async remove(id: string): Promise<boolean> {
    return (await this.session.db.deleteFrom('quarantine').where('id', '=', id).returning('id').execute()).length > 0;
  }
}
