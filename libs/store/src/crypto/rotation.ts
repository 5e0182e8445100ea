// Which master keys a database is under, and moving it from one to the next.
import { sql } from 'kysely';
import type { Database } from '../database/database';
import { asTenant, tenantIds } from '../database/transactions';
import { StoreSetupError } from '../errors';
import { batchesOf } from '../tables/session';
import type { MasterKey } from './master-key';

/** Every tenant's column that is encrypted directly under the master key. All else is under a key in one of these. */
export const UNDER_MASTER_KEY = [
  ['subjects', 'wrapped_key'],
  ['webhooks', 'body'],
  ['uploads', 'once_key'],
  ['quarantine', 'wrapped_key'],
  ['bulk_imports', 'wrapped_key'],
  ['legal_holds', 'reason'],
  ['reference_tables', 'wrapped_key'],
] as const;

const CHECK = 'carethread';

export async function installMasterKey(db: Database, master: MasterKey): Promise<void> {
  await db
    .insertInto('installation')
    .values({ key_check: master.seal(CHECK) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Refuses keys that cannot read everything. A new key is noted before anything is written under it, so that it cannot be dropped again. */
export async function admitMasterKey(db: Database, master: MasterKey): Promise<void> {
  const { key_check, next_key_check, digest_key } = await db
    .selectFrom('installation')
    .selectAll()
    .executeTakeFirstOrThrow();
  const first = master.keyOf(key_check);
  if (next_key_check && !(first && master.keyOf(next_key_check))) {
    throw new StoreSetupError(
      'a rotation of the master key is under way: give the new key as CARETHREAD_MASTER_KEY and the old as ' +
        'CARETHREAD_OTHER_MASTER_KEYS, and run `rotate-key`',
    );
  }
  if (!first) throw new StoreSetupError('the master key is not the one that this database was written under');
  master.adoptDigestKey(digest_key ? master.decrypt(digest_key) : first.digestKey());

  if (master.isCurrent(key_check) || (next_key_check && master.isCurrent(next_key_check))) return;
  if (next_key_check) throw new StoreSetupError('finish one rotation of the master key before starting another');
  await db
    .updateTable('installation')
    .set({ next_key_check: master.seal(CHECK) })
    .execute();
}

async function rewrap(database: Database, master: MasterKey, tenantId: string, table: string, name: string) {
  const column = sql.ref(name);
  const { rows } = await asTenant(database, tenantId, (db) =>
    sql<{
      sealed: Uint8Array;
    }>`select ${column} as sealed from ${sql.table(table)} where ${column} is not null`.execute(db),
  );
  const stale = rows.map(({ sealed }) => Buffer.from(sealed)).filter((sealed) => !master.isCurrent(sealed));
  for (const batch of batchesOf(stale, 5000)) {
    const before = batch.map((sealed) => sealed.toString('hex'));
    const after = batch.map((sealed) => master.encrypt(master.decrypt(sealed)).toString('hex'));
    // Matched by its old value, so that one which was replaced meanwhile is left alone.
    await asTenant(database, tenantId, (db) =>
      sql`update ${sql.table(table)} set ${column} = decode(pair.after, 'hex')
          from unnest(${before}::text[], ${after}::text[]) as pair (before, after)
          where ${column} = decode(pair.before, 'hex')`.execute(db),
    );
  }
  return stale.length;
}

/** Safe beside running services that have the same keys, and safe to run again if it is cut short. */
export async function rotateMasterKey(database: Database, master: MasterKey): Promise<number> {
  let moved = 0;
  for (const tenantId of await tenantIds(database)) {
    for (const [table, column] of UNDER_MASTER_KEY) moved += await rewrap(database, master, tenantId, table, column);
  }
  const { key_check, digest_key } = await database.selectFrom('installation').selectAll().executeTakeFirstOrThrow();
  const digestKey = digest_key ? master.decrypt(digest_key) : (master.keyOf(key_check) ?? master).digestKey();
  await database
    .updateTable('installation')
    .set({ key_check: master.seal(CHECK), next_key_check: null, digest_key: master.encrypt(digestKey) })
    .execute();
  return moved;
}
