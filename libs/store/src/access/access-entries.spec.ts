import { randomBytes, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { EmbeddedDatabase, Store } from '..';
import { asTenant } from '../database/transactions';

const options = { masterKey: randomBytes(32), producer: 'test' };
const read = { channel: 'http', action: 'read', operation: 'GET /x', emergency: false, outcome: 'allowed' };
let database, store;

const run = async (query, db = database) => (await sql.raw(query).execute(db)).rows;

async function logOfFive() {
  const { id } = await store.tenants.create('clinic');
  await store.accessLog.append(id, Array(5).fill({ ...read, principal: randomUUID(), status: 200 }));
  return id;
}

/** Runs as an owner who has switched the guard off, with TENANT standing for the tenant's rows. */
const tamper = (id, statements) =>
  run(`alter table access_log disable trigger append_only;
    ${statements.replaceAll('TENANT', `tenant_id = '${id}'`)};
    alter table access_log enable trigger append_only`);

beforeAll(async () => {
  ({ database } = await EmbeddedDatabase.open());
  store = new Store(database, options);
  await store.migrate();
  await store.verify();
});
afterAll(() => store.close());

it('forces row-level security, by tenant, on every table with a tenant column', async () => {
  const tables = await run(`
    select relname, relrowsecurity and relforcerowsecurity as forced,
      array(select qual from pg_policies where tablename = relname and roles && '{carethread_tenant,public}') as rules
    from pg_class c join pg_attribute a on a.attrelid = c.oid where relkind in ('r', 'p') and attname = 'tenant_id'`);
  expect(tables.map(({ relname }) => relname)).toEqual(expect.arrayContaining(['memories', 'access_log']));
  const byTenant = (rule) => /^\(tenant_id = .*current_setting\('carethread\.tenant'/.test(rule);
  expect(tables.filter(({ forced, rules }) => !forced || !rules.every(byTenant))).toEqual([]);
});

it('refuses to change the log, to its tenant and its owner alike, until the tenant is erased', async () => {
  const id = await logOfFive();
  for (const statement of ['update access_log set status = 1', 'delete from access_log', 'truncate access_log']) {
    await expect(run(statement)).rejects.toThrow(/append-only/);
    await expect(asTenant(database, id, (db) => run(statement, db))).rejects.toThrow(/permission denied/);
  }
  await run(`delete from tenants where id = '${id}'`);
  expect(await run(`select 1 from access_log where tenant_id = '${id}'`)).toEqual([]);
  expect(await store.accessLog.append(id, [read])).toEqual([]);
});

it('keeps one chain when two replicas append at once, across pages of the check', async () => {
  const [id, replica] = [await logOfFive(), new Store(database, options)];
  await replica.verify();
  await Promise.all([store, replica, store].map(({ accessLog }) => accessLog.append(id, Array(700).fill(read))));
  expect(await replica.accessLog.verify(id)).toMatchObject({ valid: true, entries: 2105 });
});

const CUT = 'delete from access_log where TENANT and seq > 3';
const HIDDEN_CUT = `${CUT}; update access_log_ends set seq = 3,
  link = (select hash from access_log where TENANT and seq = 3) where TENANT`;

it.each([
  ['an altered entry', `update access_log set emergency = true where TENANT and seq = 2`, 2],
  ['an altered time', `update access_log set at = at - interval '1 day' where TENANT and seq = 5`, 5],
  ['a removed entry', 'delete from access_log where TENANT and seq = 3', 3],
  ['a cut', CUT, 4],
  ['a cut with the end moved back', HIDDEN_CUT, 4],
  ['a cut with the end removed', `${CUT}; delete from access_log_ends where TENANT`, 4],
])('finds %s', async (_name, statements, seq) => {
  const id = await logOfFive();
  await tamper(id, statements);
  expect(await store.accessLog.verify(id)).toMatchObject({ valid: false, fault: { seq } });
});

it('is not healed by later entries, and cannot be checked or forged under another key', async () => {
  const [cut, whole] = [await logOfFive(), await logOfFive()];
  await tamper(cut, HIDDEN_CUT);
  await store.accessLog.append(cut, [read]);
  expect(await store.accessLog.verify(cut)).toMatchObject({ valid: false, fault: { seq: 4 } });
  await new Store(database, { ...options, masterKey: randomBytes(32) }).accessLog.append(whole, [read]);
  expect(await store.accessLog.verify(whole)).toMatchObject({ valid: false, fault: { seq: 6 } });
});

it('finds a log that was emptied and begun again, by the head that was kept', async () => {
  const id = await logOfFive();
  const { head } = await store.accessLog.verify(id);
  await tamper(id, 'delete from access_log where TENANT; delete from access_log_ends where TENANT');
  expect(await store.accessLog.verify(id, head)).toMatchObject({ valid: false, fault: { seq: 1 } });
  await store.accessLog.append(id, Array(6).fill(read));
  expect(await store.accessLog.verify(id, head)).toMatchObject({ valid: false, fault: { seq: 5 } });
});

it('leaves the first key revoked when it is set again, and admits a new one', async () => {
  await store.tenants.setFirstKey('one');
  const { tenantId, principal } = await store.tenants.authenticate('one');
  await store.tenants.issueKey(tenantId, 'admin');
  await store.tenants.keys.revoke(tenantId, principal);
  await store.tenants.setFirstKey('one');
  expect(await store.tenants.authenticate('one')).toBeUndefined();
  await store.tenants.setFirstKey('two');
  expect(await store.tenants.authenticate('two')).toMatchObject({ role: 'admin', ofFirstTenant: true });
});
