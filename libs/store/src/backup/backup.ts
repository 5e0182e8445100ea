import { sql } from 'kysely';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { migrationsOf } from '../migrations/migrate';
import { ArchiveWriter } from './archive';
import { tablesOf } from './catalogue';

const ROWS_PER_FETCH = 100;
const CHARS_PER_PART = 4_000_000;

async function copyTable(db: Database, table: string, archive: ArchiveWriter): Promise<number> {
  await sql`declare backup no scroll cursor for select to_jsonb(t)::text as row from ${sql.table(table)} t`.execute(db);
  let [held, chars, count] = [[] as string[], 0, 0];
  for (let more = true; more;) {
    const { rows } = await sql<{ row: string }>`fetch ${sql.lit(ROWS_PER_FETCH)} from backup`.execute(db);
    more = rows.length === ROWS_PER_FETCH;
    count += rows.length;
    for (const { row } of rows) {
      held.push(row);
      chars += row.length;
      if (chars < CHARS_PER_PART) continue;
      await archive.add({ table, rows: `[${held.join()}]` });
      [held, chars] = [[], 0];
    }
  }
  if (held.length > 0) await archive.add({ table, rows: `[${held.join()}]` });
  await sql`close backup`.execute(db);
  return count;
}

/** Writes every row as of one moment, while the services go on. Returns how many there were. */
export async function backUp(
  database: Database,
  master: Cipher,
  writeLine: (line: string) => Promise<void>,
): Promise<number> {
  const archive = new ArchiveWriter(master, writeLine);
  await archive.start((await migrationsOf(database)).findLast(({ applied }) => applied)?.name ?? '');
  const snapshot = database.transaction().setIsolationLevel('repeatable read');
  const count = await snapshot.execute(async (db) => {
    const tables = await tablesOf(db);
    await sql`set local role carethread_system`.execute(db);
    const tenants = await db.selectFrom('tenants').select('id').execute();
    let rows = 0;
    for (const { name, reader } of tables) {
      await sql.raw(`set local role ${reader === 'owner' ? 'none' : `carethread_${reader}`}`).execute(db);
      for (const { id } of reader === 'tenant' ? tenants : [{ id: '' }]) {
        await sql`select set_config('carethread.tenant', ${id}, true)`.execute(db);
        rows += await copyTable(db, name, archive);
      }
    }
    return rows;
  });
  await archive.add();
  return count;
}
