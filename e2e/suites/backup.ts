import { execFile } from 'node:child_process';
import { createDecipheriv, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { connectDatabase, EmbeddedDatabase, Store } from '@carethread/store';
import { CLUSTER } from '../product.fixture';
import { plot, taskOf } from '../tasks.fixture';

const rowsOf = async (database, query) => (await sql.raw(query).execute(database)).rows;

function opens(key, sealed) {
  try {
    const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(1, 13)).setAuthTag(sealed.subarray(13, 29));
    return Boolean(Buffer.concat([decipher.update(sealed.subarray(29)), decipher.final()]));
  } catch {
    return false;
  }
}

async function columnsUnder(key, database) {
  const columns = await rowsOf(
    database,
    `select table_name, column_name from information_schema.columns where table_schema = 'public' and data_type = 'bytea'`,
  );
  const found = [];
  for (const { table_name, column_name } of columns) {
    const rows = await rowsOf(database, `select ${column_name} as sealed from ${table_name}`);
    if (rows.some(({ sealed }) => sealed && opens(key, sealed))) found.push(`${table_name}.${column_name}`);
  }
  return found;
}

/** As on a managed server, its owner is no superuser, so row-level security binds the restore too. */
async function newDatabase(product) {
  const admin = connectDatabase(product.stack.databaseUrl);
  await rowsOf(admin, `create role keeper login password 'keeper'`);
  await rowsOf(admin, 'grant carethread_tenant, carethread_system to keeper with admin option');
  await rowsOf(admin, 'create database restored owner keeper');
  await admin.destroy();
  const asAdmin = Object.assign(new URL(product.stack.databaseUrl), { pathname: '/restored' });
  const restored = connectDatabase(asAdmin.href);
  await rowsOf(restored, 'create extension vector').finally(() => restored.destroy());
  return { asAdmin: asAdmin.href, asOwner: Object.assign(asAdmin, { username: 'keeper', password: 'keeper' }).href };
}

export function backupSuite(product) {
  const run = (settings, ...args) =>
    promisify(execFile)(process.execPath, ['dist/standalone/main.js', ...args], {
      env: product.environment({
        ...(CLUSTER && {
          CARETHREAD_DATABASE_URL: product.stack.databaseUrl,
          CARETHREAD_KAFKA_BROKERS: product.stack.kafkaBrokers,
          CARETHREAD_REDIS_URL: product.stack.redisUrl,
        }),
        ...settings,
      }),
    });

  it('restores a backup whole but for what was erased since, and moves it to a new master key', async () => {
    const { apiKey, id: tenantId } = await product.api.call('POST', '/v1/tenants', { name: 'Restored' });
    const doomed = await product.api.call('POST', '/v1/tenants', { name: 'Doomed' });
    const [ada, ben] = [await product.as(apiKey).subject(), await product.as(apiKey).subject()];
    await ada.say('I have gout.');
    await ben.say('I take finasteride 1 mg. I am allergic to latex.');
    const task = await taskOf(product.as(apiKey));
    await task.learnPlots(11);
    await task.post('cases', { ...plot(11), subject: ada.id });
    await task.post('consolidations');
    await product.as(apiKey).call('PUT', '/v1/references/soils', 'soil\tdrains\nloam\twell\n');

    const file = join(product.folder, 'backup');
    if (!CLUSTER) await product.stop();
    await run({}, 'backup', file);
    if (!CLUSTER) await product.start();
    expect(readFileSync(file, 'utf8')).not.toContain(ben.id);

    const receipt = await product.as(apiKey).call('DELETE', ada.path, undefined, { prefer: 'return=representation' });
    await ben.say('Forget what I said about finasteride.');
    await task.send('DELETE', 'cases/p0');
    await product.api.call('DELETE', `/v1/tenants/${doomed.id}`);

    const folder = join(product.folder, 'restored');
    mkdirSync(folder);
    const urls = CLUSTER ? await newDatabase(product) : undefined;
    const [oldKey, newKey] = [readFileSync(join(product.folder, 'master.key'), 'utf8').trim(), randomBytes(32)];
    const target = {
      CARETHREAD_DATA_DIR: folder,
      CARETHREAD_ERASURE_LEDGER: join(product.folder, 'erasures.jsonl'),
      CARETHREAD_MASTER_KEY: oldKey,
      ...(urls && { CARETHREAD_DATABASE_URL: urls.asOwner }),
    };
    writeFileSync(`${file}.cut`, readFileSync(file, 'utf8').split('\n').slice(0, -3).join('\n'));
    await expect(run(target, 'restore', `${file}.cut`)).rejects.toThrow(/cut short/);
    expect((await run(target, 'restore', file)).stdout).toMatch(/carried out again: 4\./);
    const rotating = { CARETHREAD_MASTER_KEY: newKey.toString('base64'), CARETHREAD_OTHER_MASTER_KEYS: oldKey };
    await run({ ...target, ...rotating }, 'rotate-key');

    const database = urls
      ? connectDatabase(urls.asAdmin)
      : (await EmbeddedDatabase.open(join(folder, 'postgres'))).database;
    const store = new Store(database, { masterKey: newKey, producer: 'gateway' });
    try {
      await store.verify();
      expect(await columnsUnder(Buffer.from(oldKey, 'base64'), database)).toEqual([]);
      expect(await columnsUnder(newKey, database)).toContain('subjects.wrapped_key');
      expect((await store.subjects.page(tenantId, { limit: 10 })).items.map(({ id }) => id)).toEqual([ben.id]);
      const { set } = await store.read({ tenantId, externalId: ben.id }, ({ memories }) => memories.load());
      expect(JSON.stringify(set.all())).toMatch(/latex/);
      expect(JSON.stringify(set.all())).not.toMatch(/finasteride/);
      const learned = await store.tasks.read({ tenantId, name: task.id }, (scope) => scope.shown());
      expect([learned.verified, learned.revision]).toEqual([10, undefined]);
      expect((await store.references.get(tenantId, 'soils')).rows).toBe(1);
      expect((await store.erasures.receipts(tenantId, { subject: ada.id, limit: 1 })).items).toEqual([receipt]);
      expect(await rowsOf(database, `select 1 from tenants where id = '${doomed.id}'`)).toEqual([]);
      await expect(store.restore(Readable.from(readFileSync(file, 'utf8').split('\n')))).rejects.toThrow(
        /overwrites nothing/,
      );
    } finally {
      await store.close();
    }
  });
}
