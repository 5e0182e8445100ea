import { createHash, randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { deflateRaw, inflateRaw } from 'node:zlib';
import { sql } from 'kysely';
import type { Selectable } from 'kysely';
import { offsetOf, pageWith } from '@carethread/contracts';
import type { Page, PageQuery, ReferenceTable } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { asTenant } from '../database/transactions';
import { TaskConflictError } from './errors';
import type { TaskTables } from './schema';
import { relearn } from './unlearn';

const PART_BYTES = 2 ** 18;

/** The id changes whenever the table does. */
export interface ReferenceVersion {
  id: string;
  name: string;
}

type Summary = Pick<ReferenceTable, 'columns' | 'rows' | 'bytes'> & { digest: string };

/** Keeps a table from being deleted while a task comes to name it. */
export async function lockReferences(db: Database, tenantId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${`references/${tenantId}`}))`.execute(db);
}

/** In the order of `names`. */
export async function versionsOf(db: Database, names: string[]): Promise<ReferenceVersion[]> {
  if (names.length === 0) return [];
  const rows = await db.selectFrom('reference_tables').select(['id', 'name']).where('name', 'in', names).execute();
  return rows.sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
}

const usersOf = (name: string) => sql<boolean>`${name} = any (reference_names)`;

const rowNamed = (db: Database, name: string) =>
  db.selectFrom('reference_tables').selectAll().where('name', '=', name).executeTakeFirst();

/** Each tenant's reference tables (L1), compressed, and encrypted under a key of their own. */
export class References {
  constructor(
    private readonly database: Database,
    private readonly master: Cipher,
  ) {}

  /** Loads a table or replaces it, all or nothing. The same table again changes nothing. */
  async put(tenantId: string, name: string, table: { columns: string[]; rows: number; text: string }) {
    const { columns, rows } = table;
    const plain = Buffer.from(table.text);
    const digest = createHash('sha256').update(plain).digest('hex');
    const packed = await promisify(deflateRaw)(plain, { level: 3 });
    const [id, { cipher, wrapped }] = [randomUUID(), this.master.newKey()];
    const body = cipher.seal({ columns, rows, bytes: plain.length, digest } satisfies Summary);

    return asTenant(this.database, tenantId, async (db) => {
      await lockReferences(db, tenantId);
      const before = await rowNamed(db, name);
      if (before && this.summaryOf(before).digest === digest) return this.shown(before);
      await db.deleteFrom('reference_tables').where('name', '=', name).execute();
      const row = await db
        .insertInto('reference_tables')
        .values({ tenant_id: tenantId, id, name, version: (before?.version ?? 0) + 1, wrapped_key: wrapped, body })
        .returningAll()
        .executeTakeFirstOrThrow();
      for (let part = 0; part * PART_BYTES < packed.length; part++) {
        const body = cipher.encrypt(packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
        await db.insertInto('reference_parts').values({ tenant_id: tenantId, reference_id: id, part, body }).execute();
      }
      await relearn(db, sql`last_change > 0 and ${usersOf(name)}`, { destroy: false });
      return this.shown(row);
    });
  }

  async get(tenantId: string, name: string): Promise<ReferenceTable | undefined> {
    const row = await asTenant(this.database, tenantId, (db) => rowNamed(db, name));
    return row && this.shown(row);
  }

  page(tenantId: string, query: PageQuery): Promise<Page<ReferenceTable>> {
    return asTenant(this.database, tenantId, async (db) => {
      const all = db.selectFrom('reference_tables');
      const { total } = await all.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
      const rows = await all.selectAll().orderBy('name').offset(offsetOf(query)).limit(query.limit).execute();
      return pageWith(
        rows.map((row) => this.shown(row)),
        total,
        query,
      );
    });
  }

  /** Undefined if that version has since been replaced. */
  async textOf(tenantId: string, { id }: ReferenceVersion): Promise<string | undefined> {
    const parts = await asTenant(this.database, tenantId, (db) =>
      db
        .selectFrom('reference_parts')
        .innerJoin('reference_tables', 'id', 'reference_id')
        .select(['wrapped_key', 'reference_parts.body'])
        .where('reference_id', '=', id)
        .orderBy('part')
        .execute(),
    );
    if (!parts[0]) return undefined;
    const cipher = this.master.unwrap(parts[0].wrapped_key);
    return (await promisify(inflateRaw)(Buffer.concat(parts.map(({ body }) => cipher.decrypt(body))))).toString();
  }

  /** False if there is none. Throws `TaskConflictError` while a task names it. */
  remove(tenantId: string, name: string): Promise<boolean> {
    return asTenant(this.database, tenantId, async (db) => {
      await lockReferences(db, tenantId);
      const users = await db.selectFrom('tasks').select('subject_id').where(usersOf(name)).execute();
      if (users.length > 0)
        throw new TaskConflictError(
          `the table is among the references of ${users.length} of the tasks: take it out first`,
        );
      return (await db.deleteFrom('reference_tables').where('name', '=', name).returning('id').execute()).length > 0;
    });
  }

  private summaryOf(row: Selectable<TaskTables['reference_tables']>): Summary {
    return this.master.unwrap(row.wrapped_key).open<Summary>(row.body);
  }

  private shown(row: Selectable<TaskTables['reference_tables']>): ReferenceTable {
    const { columns, rows, bytes } = this.summaryOf(row);
    return { name: row.name, version: row.version, columns, rows, bytes, updatedAt: row.updated_at.toISOString() };
  }
}
