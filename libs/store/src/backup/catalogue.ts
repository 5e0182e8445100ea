import { sql } from 'kysely';
import type { Database } from '../database/database';

export interface TableFacts {
  name: string;
  /** Whose role can read all of it: row-level security is forced even on the owner. */
  reader: 'owner' | 'system' | 'tenant';
  /** Those that can be written, quoted. */
  columns: string;
  identities: string[];
}

/** Every table, found by asking PostgreSQL so that none can be forgotten. Each comes after those that it refers to. */
export async function tablesOf(db: Database): Promise<TableFacts[]> {
  const { rows } = await sql<TableFacts & { parents: string[] }>`
    select relname as name,
      case when not relrowsecurity then 'owner'
        when has_table_privilege('carethread_system', c.oid, 'select') then 'system' else 'tenant' end as reader,
      (select string_agg(quote_ident(attname), ', ') from pg_attribute
        where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns,
      array(select attname::text from pg_attribute where attrelid = c.oid and attidentity <> '') as identities,
      array(select confrelid::regclass::text from pg_constraint
        where conrelid = c.oid and contype = 'f' and confrelid <> c.oid and conparentid = 0) as parents
    from pg_class c
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition
      and relname not like 'kysely%'
    order by c.oid`.execute(db);
  const ordered = new Map<string, TableFacts>();
  const place = (table: (typeof rows)[number]): void => {
    if (ordered.has(table.name)) return;
    rows.filter(({ name }) => table.parents.includes(name)).forEach(place);
    ordered.set(table.name, table);
  };
  rows.forEach(place);
  return [...ordered.values()];
}
