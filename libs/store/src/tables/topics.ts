import { sql } from 'kysely';
import type { Instant } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { pruneBatch } from '../database/pruning';
import { asSystem, asTenant, tenantIds } from '../database/transactions';
import { subjectDigestOf } from '../erasure/entry';
import type { SubjectRef } from './session';
import type { SubjectName } from './subjects';

/** Enough to notice an id reused by mistake, and too little to tell what an erased subject had said. */
const CHECKSUM_DIGITS = 6;
const SWEEP_LIMIT = 200;

export interface Receipt {
  /** What was answered: an event, by its source and id, or a record, by its place. */
  of: unknown[];
  content?: unknown;
  appendedAt: Instant;
  /** It is never pruned. */
  lasting?: boolean;
  /** The erasure that the event asked for. */
  erasureId?: string;
}

/** What has been answered on the tenants' in topics, and what is owed on their out topics. */
export class Topics {
  constructor(
    private readonly database: Database,
    private readonly master: Cipher,
  ) {}

  tenantIds(): Promise<string[]> {
    return tenantIds(this.database);
  }

  async erasedTenantIds(): Promise<string[]> {
    const rows = await asSystem(this.database, (db) =>
      db
        .selectFrom('erasures')
        .select('tenant_id')
        .where(sql`entry ->> 'scope'`, '=', 'tenant')
        .execute(),
    );
    return rows.map(({ tenant_id }) => tenant_id);
  }

  /** Whether each has been answered, and if so with the same content. */
  answered(tenantId: string, receipts: Receipt[]): Promise<('same' | 'different' | undefined)[]> {
    const sought = receipts.map((receipt) => this.digestsOf(tenantId, receipt));
    const digests = sought.map(({ digest }) => digest);
    return asTenant(this.database, tenantId, async (db) => {
      const rows = await db
        .selectFrom('topic_receipts')
        .select(['digest', 'checksum'])
        .where('tenant_id', '=', tenantId)
        .where('digest', 'in', digests)
        .execute();
      return sought.map(({ digest, checksum }) => {
        const row = rows.find((candidate) => candidate.digest === digest);
        return row && (row.checksum === checksum ? 'same' : 'different');
      });
    });
  }

  async keep(tenantId: string, receipt: Receipt): Promise<void> {
    await asTenant(this.database, tenantId, (db) =>
      db
        .insertInto('topic_receipts')
        .values({
          tenant_id: tenantId,
          ...this.digestsOf(tenantId, receipt),
          appended_at: receipt.appendedAt,
          erasure_id: receipt.erasureId ?? null,
          expires_at: receipt.lasting ? null : sql<string>`now() + interval '30 days'`,
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  /** An erasure that was asked for by event counts from that event, so that an enrolment right behind it stands. */
  erasedSince({ tenantId, externalId }: SubjectName, since: Instant): Promise<boolean> {
    return asTenant(this.database, tenantId, async (db) => {
      const askedEarlier = db.selectFrom('topic_receipts').select('digest').where('appended_at', '<=', new Date(since));
      const rows = await db
        .selectFrom('erasures')
        .select('id')
        .where('tenant_id', '=', tenantId)
        .where('erased_at', '>', new Date(since))
        .where(sql`entry ->> 'scope'`, '=', 'subject')
        .where(sql`entry ->> 'subjectDigest'`, '=', subjectDigestOf(this.master, tenantId, externalId))
        .where((eb) => eb.not(eb.exists(askedEarlier.where('erasure_id', '=', sql.ref<string>('erasures.id')))))
        .execute();
      return rows.length > 0;
    });
  }

  /** From now on the tenant is told of changes to memory. What changed before is not owed. */
  follow(tenantId: string): Promise<void> {
    return asTenant(this.database, tenantId, async (db) => {
      const added = await db
        .insertInto('topic_tenants')
        .values({ tenant_id: tenantId })
        .onConflict((conflict) => conflict.doNothing())
        .returning('tenant_id')
        .execute();
      if (added.length === 0) return;
      await db
        .updateTable('subjects')
        .set((eb) => ({ published_seq: eb.ref('memory_seq') }))
        .where('tenant_id', '=', tenantId)
        .whereRef('published_seq', '<', 'memory_seq')
        .execute();
    });
  }

  /** Leaves a subject's changes to whoever is answering its event, who can name their cause. It lapses if they die. */
  async reserveChanges({ tenantId, externalId }: SubjectName): Promise<void> {
    await asTenant(this.database, tenantId, (db) =>
      db
        .updateTable('subjects')
        .set({ answering_until: sql<string>`now() + interval '2 minutes'` })
        .where('tenant_id', '=', tenantId)
        .where('external_id', '=', externalId)
        .execute(),
    );
  }

  /** Some of the subjects whose changes are owed and not reserved. Each tenant gets its share. */
  subjectsWithChanges(): Promise<SubjectRef[]> {
    return asSystem(this.database, async (db) => {
      const { rows } = await sql<SubjectRef>`
        select t.tenant_id as "tenantId", s.id as "subjectId" from topic_tenants t, lateral (
          select id from subjects
          where tenant_id = t.tenant_id and published_seq < memory_seq and coalesce(answering_until < now(), true)
          limit ${SWEEP_LIMIT}) s`.execute(db);
      return rows;
    });
  }

  /** True if more may be left. */
  prune(): Promise<boolean> {
    return pruneBatch(this.database, { table: 'topic_receipts', column: 'expires_at', keptFor: '0' });
  }

  private digestsOf(tenantId: string, { of, content }: Receipt) {
    const digestOf = this.master.digester();
    return {
      digest: digestOf(['topic receipt', tenantId, of]),
      checksum: digestOf([of, content]).slice(0, CHECKSUM_DIGITS),
    };
  }
}
