import { sql } from 'kysely';
import { offsetOf, pageWith, spaceNameOf } from '@carethread/contracts';
import type { ErasureReceipt, ErasuresQuery, Page } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { asSystem, asTenant } from '../database/transactions';
import { wipeQuotations } from '../spaces/quotations';
import { batchesOf } from '../tables/session';
import { unlearnSubject } from '../tasks/unlearn';
import { entryOf, keepEntry, newEntry, receiptOf, subjectDigestOf } from './entry';
import type { ErasureEntry } from './entry';
import { LegalHoldError } from './legal-holds';

const BATCH = 500;

const removeTenant = (db: Database, tenantId: string) =>
  db.deleteFrom('tenants').where('id', '=', tenantId).where('is_first', '=', false).returning('id').execute();

/** Every erasure there has been: its receipt, and its place in the ledger that is kept outside the database. */
export class Erasures {
  constructor(
    private readonly database: Database,
    private readonly master: Cipher,
  ) {}

  /** Newest first. `subjects` limits it to those ids of the caller's. */
  receipts(
    tenantId: string,
    query: ErasuresQuery & { id?: string },
    subjects?: string[],
  ): Promise<Page<ErasureReceipt>> {
    const digest = sql<string>`entry ->> 'subjectDigest'`;
    const digestOf = (externalId: string) => subjectDigestOf(this.master, tenantId, externalId);
    return asTenant(this.database, tenantId, async (db) => {
      let rows = db.selectFrom('erasures').where('tenant_id', '=', tenantId);
      if (query.id !== undefined) rows = rows.where('id', '=', query.id);
      if (query.subject !== undefined) rows = rows.where(digest, '=', digestOf(query.subject));
      if (subjects) rows = rows.where((eb) => eb(digest, '=', eb.fn.any(eb.val(subjects.map(digestOf)))));
      const { total } = await rows.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
      const page = await rows
        .selectAll()
        .orderBy('erased_at', 'desc')
        .orderBy('id')
        .offset(offsetOf(query))
        .limit(query.limit)
        .execute();
      return pageWith(
        page.map((row) => receiptOf(entryOf(row), this.master)),
        total,
        query,
      );
    });
  }

  /** Undefined if there is no such tenant, or it is the first. Throws `LegalHoldError`. */
  eraseTenant(tenantId: string): Promise<ErasureReceipt | undefined> {
    return asTenant(this.database, tenantId, async (db) => {
      const count = async (table: 'subjects' | 'legal_holds' | 'api_keys') =>
        (await db.selectFrom(table).select('tenant_id').execute()).length;
      if ((await count('legal_holds')) > 0)
        throw new LegalHoldError('nothing was erased: the tenant, or one of its subjects, is under a legal hold');
      const counts = { subjects: await count('subjects'), keys: await count('api_keys') };
      await sql`set local role carethread_system`.execute(db);
      if ((await removeTenant(db, tenantId)).length === 0) return undefined;
      const entry = newEntry({ scope: 'tenant', cause: 'request', tenantId, counts });
      await keepEntry(db, entry);
      return receiptOf(entry, this.master);
    });
  }

  /** Hands over the entries that the ledger lacks. It may be given one twice. */
  async copyTo(append: (entries: ErasureEntry[]) => Promise<void>): Promise<void> {
    for (;;) {
      const rows = await asSystem(this.database, (db) =>
        db.selectFrom('erasures').selectAll().where('in_ledger', '=', false).limit(BATCH).execute(),
      );
      if (rows.length === 0) return;
      await append(rows.map(entryOf));
      const ids = rows.map(({ id }) => id);
      await asSystem(this.database, (db) =>
        db.updateTable('erasures').set({ in_ledger: true }).where('id', 'in', ids).execute(),
      );
    }
  }

  /** How far into the ledger this database is known to have had every erasure. */
  async ledgerPosition(): Promise<number> {
    const row = await this.database.selectFrom('installation').select('ledger_position').executeTakeFirstOrThrow();
    return row.ledger_position;
  }

  async advanceTo(position: number): Promise<void> {
    await this.database.updateTable('installation').set({ ledger_position: position }).execute();
  }

  /** For a ledger that is not the one this database knew: each will be compared whole with the other. */
  async meetNewLedger(): Promise<void> {
    await asSystem(this.database, (db) => db.updateTable('erasures').set({ in_ledger: false }).execute());
    await this.advanceTo(0);
  }

  /** Those of the ledger's entries that this database has not had, as after a restore. */
  async unknownAmong(entries: ErasureEntry[]): Promise<ErasureEntry[]> {
    const unknown = new Map(entries.map((entry) => [entry.id, entry]));
    for (const ids of batchesOf([...unknown.keys()], 5000)) {
      const known = await asSystem(this.database, (db) =>
        db.selectFrom('erasures').select('id').where('id', 'in', ids).execute(),
      );
      for (const { id } of known) unknown.delete(id);
    }
    return [...unknown.values()];
  }

  /** Erases a subject or a tenant once more. A hold in the restored data was lifted before the erasure, so it bars nothing. */
  async eraseAgain({ scope, tenantId, subjectId }: ErasureEntry): Promise<void> {
    if (scope === 'tenant') await asSystem(this.database, (db) => removeTenant(db, tenantId));
    if (scope !== 'subject' || !subjectId) return;
    await asTenant(this.database, tenantId, async (db) => {
      await unlearnSubject(db, subjectId);
      const gone = await db
        .deleteFrom('subjects')
        .where('id', '=', subjectId)
        .returning('external_id as id')
        .executeTakeFirst();
      const space = gone && spaceNameOf(gone);
      if (space !== undefined) await wipeQuotations(db, space);
    });
  }

  /** Takes an entry from the ledger as done. One that `repeats` is to be carried out again. */
  async adopt(entry: ErasureEntry, repeats: boolean): Promise<void> {
    await asSystem(this.database, async (db) => {
      await keepEntry(db, entry, { in_ledger: true });
      await db.updateTable('erasures').set({ repeats }).where('id', '=', entry.id).execute();
    });
  }

  async repeating(): Promise<ErasureEntry[]> {
    const rows = await asSystem(this.database, (db) =>
      db.selectFrom('erasures').selectAll().where('repeats', '=', true).orderBy('erased_at').execute(),
    );
    return rows.map(entryOf);
  }
}
