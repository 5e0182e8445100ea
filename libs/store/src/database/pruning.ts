import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import type { Database } from './database';
import { asSystem } from './transactions';
import type { Schema } from './schema';

export const PRUNE_BATCH = 2000;

export interface Expiry {
  table: keyof Schema;
  /** An indexed time. */
  column: string;
  /** How long after that time a row stays, as a PostgreSQL interval. */
  keptFor: string;
  only?: RawBuilder<boolean>;
}

/** Deletes one batch of a table's expired rows, oldest first, in a transaction of its own. True if more may be left. */
export async function pruneBatch(database: Database, expiry: Expiry, batch = PRUNE_BATCH): Promise<boolean> {
  const [table, time, only] = [sql.table(expiry.table), sql.ref(expiry.column), expiry.only ?? sql`true`];
  // The batch is named by its last time, since the role may not read every table's key.
  const { numAffectedRows = 0n } = await asSystem(database, (db) =>
    sql`delete from ${table} where ${only} and ${time} <= (
      select max(${time}) from (
        select ${time} from ${table} where ${only} and ${time} < now() - ${expiry.keptFor}::interval
        order by ${time} limit ${batch}) oldest)`.execute(db),
  );
  return numAffectedRows >= batch;
}
