// Every row that a release stored, and the way back from those rows to a data folder that it could have left.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';

/** A table is made after the tables that it refers to, so this order satisfies the foreign keys. */
const TABLES = `select relname from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'p')
  and not relispartition and relname <> 'kysely_migration_lock' order by oid`;

async function using(folder, use) {
  const db = await PGlite.create(join(folder, 'postgres'), { extensions: { vector } });
  try {
    return await use(db);
  } finally {
    await db.close();
  }
}

export const rowsIn = (folder) =>
  using(folder, async (db) => {
    const tables = {};
    for (const { relname } of (await db.query(TABLES)).rows)
      tables[relname] = (await db.query(`select to_jsonb(t) as row from ${relname} t`)).rows.map(({ row }) => row);
    return tables;
  });

export async function restore(folder, { masterKey, tables }) {
  writeFileSync(join(folder, 'master.key'), masterKey);
  await using(folder, async (db) => {
    await db.exec('create table kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)');
    for (const { name } of tables.kysely_migration) {
      const [script] = Object.values(await import(`../../libs/store/src/migrations/${name}.ts`));
      await db.exec(script);
    }
    for (const [table, rows] of Object.entries(tables)) {
      await db.query(
        `insert into ${table} overriding system value select * from jsonb_populate_recordset(null::${table}, $1)`,
        [rows],
      );
      if (rows[0]?.seq !== undefined)
        await db.query(`select setval(pg_get_serial_sequence('${table}', 'seq'), max(seq)) from ${table}`);
    }
  });
}
