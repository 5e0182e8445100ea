import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { ENTRY_EVENTS, EVENT_VERSION } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { tenantIds } from '../database/transactions';
import { StoreSetupError } from '../errors';
import { migrateSchema, migrationsOf } from '../migrations/migrate';
import { restartCases } from '../tasks/moved-cases';
import { headerOf, partsOf } from './archive';
import type { Header, Part } from './archive';
import { tablesOf } from './catalogue';

/** Leaves an empty database with the tables as they were when the backup was taken. */
async function prepare(database: Database, { migration }: Header): Promise<void> {
  const migrations = await migrationsOf(database);
  const level = migrations.findIndex(({ name }) => name === migration);
  if (level < 0) throw new StoreSetupError(`the backup is from a later release: it needs migration ${migration}`);
  const used = migrations[0]?.applied && (await tenantIds(database)).length > 0;
  if (used || migrations[level + 1]?.applied)
    throw new StoreSetupError('a restore overwrites nothing: give it a new database, or a new data folder');
  await migrateSchema(database, migration);
}

/** The event that an input was waiting for was on the broker, so the input starts again from its first. */
async function restartInputs(db: Database): Promise<void> {
  const stranded = await db
    .selectFrom('inputs')
    .select(['id', 'kind', 'tenant_id', 'subject_id'])
    .where('status', '=', 'running')
    .where(sql<boolean>`not exists (select from outbox where event -> 'data' ->> 'inputId' = inputs.id::text)`)
    .execute();
  for (const { id, kind, tenant_id, subject_id } of stranded) {
    const frame = { id: randomUUID(), type: ENTRY_EVENTS[kind], version: EVENT_VERSION, time: new Date() };
    const event = JSON.stringify({ ...frame, tenantId: tenant_id, subjectId: subject_id, data: { inputId: id } });
    await db.insertInto('outbox').values({ tenant_id, producer: 'gateway', event }).execute();
  }
  // The backup may be of the other way to run, whose processes have other names. Every way has the gateway's relay.
  await db.updateTable('outbox').set({ producer: 'gateway' }).execute();
}

async function load(db: Database, parts: AsyncIterable<Part>): Promise<void> {
  const tables = await tablesOf(db);
  const guarded = tables.filter(({ reader }) => reader !== 'owner');
  for (const { name } of guarded) await sql`alter table ${sql.table(name)} no force row level security`.execute(db);
  await db.deleteFrom('installation').execute();

  for await (const { table, rows } of parts) {
    const columns = sql.raw(tables.find(({ name }) => name === table)?.columns ?? '');
    await sql`insert into ${sql.table(table)} (${columns}) overriding system value
      select ${columns} from jsonb_populate_recordset(null::${sql.table(table)}, ${rows}::text::jsonb)`.execute(db);
  }
  for (const { name, identities } of tables) {
    for (const column of identities) {
      await sql`select setval(pg_get_serial_sequence(${name}, ${column}), max(${sql.ref(column)}))
        from ${sql.table(name)}`.execute(db);
    }
  }
  await restartInputs(db);
  if (tables.some(({ name }) => name === 'cases')) await restartCases(db);
  for (const { name } of guarded) await sql`alter table ${sql.table(name)} force row level security`.execute(db);
}

/** Fills an empty database from a backup, wholly or not at all. Returns when the backup was taken. */
export async function restore(database: Database, master: Cipher, backup: AsyncIterable<string>): Promise<string> {
  const lines = backup[Symbol.asyncIterator]();
  const header = await headerOf(lines);
  await prepare(database, header);
  await database.transaction().execute((db) => load(db, partsOf(lines, master)));
  return header.takenAt;
}
