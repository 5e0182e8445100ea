import { sql } from 'kysely';
import { validate as isUuid } from 'uuid';
import type { Database } from './database';
import { WITH_THE_NEXT } from './statements';

type Run<T> = (db: Database) => Promise<T>;

/** The connection's own user may bypass row-level security (PGlite's does), so every transaction takes a role that cannot. */
function transact<T>(database: Database, preamble: string, run: Run<T>): Promise<T> {
  return database.connection().execute(async (db) => {
    try {
      await sql.raw(`begin; ${preamble}`).execute(db);
      const result = await run(db);
      await sql.raw('commit').execute(db);
      return result;
    } catch (error) {
      // On a lost connection the rollback fails too, and the first error is the one that explains it.
      await sql
        .raw('rollback')
        .execute(db)
        .catch(() => undefined);
      throw error;
    }
  });
}

/** Sees one tenant's rows and no others. Never await a model or another transaction inside: PGlite has one session. */
export function asTenant<T>(database: Database, tenantId: string, run: Run<T>): Promise<T> {
  if (!isUuid(tenantId)) return Promise.reject(new TypeError('a tenant id must be a UUID'));
  return transact(
    database,
    `set local role carethread_tenant; set local carethread.tenant = '${tenantId}' ${WITH_THE_NEXT}`,
    run,
  );
}

/** Sees keys, queues and due times across tenants, and no encrypted column. */
export const asSystem = <T>(database: Database, run: Run<T>): Promise<T> =>
  transact(database, `set local role carethread_system ${WITH_THE_NEXT}`, run);

export async function tenantIds(database: Database): Promise<string[]> {
  const rows = await asSystem(database, (db) => db.selectFrom('tenants').select('id').execute());
  return rows.map(({ id }) => id);
}
