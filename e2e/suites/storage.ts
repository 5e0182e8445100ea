import { sql } from 'kysely';
import { expect, it } from 'vitest';

async function rowsOf(database, query) {
  return (await sql.raw(query).execute(database)).rows;
}

export function storageSuite(product) {
  it('holds no health text in clear, forces row-level security, and destroys one-time keys', async () => {
    const marker = 'zanzibarite';
    const ada = await product.api.subject();
    await ada.say(`I am allergic to ${marker}.`);
    await ada.post('recall', { query: marker });
    await ada.post('triggers', { when: { event: 'visit' }, then: { text: marker } });
    await ada.post('events', { type: 'visit' });
    const allergy = { resourceType: 'AllergyIntolerance', id: marker, code: { text: marker } };
    await ada.post(`imports?filename=${marker}`, allergy);
    expect(JSON.stringify(await ada.get('export'))).toContain(marker);

    await product.inspect(async ({ database, tenantId }) => {
      const tables = await rowsOf(
        database,
        `select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'bullmq')`,
      );
      expect(tables.length).toBeGreaterThan(15);
      for (const { name } of tables) {
        const hits = await rowsOf(
          database,
          `select 1 from ${name} t where t::text ~* '${marker}|${Buffer.from(marker).toString('hex')}'`,
        );
        expect([name, hits.length]).toEqual([name, 0]);
      }

      const unguarded = await rowsOf(
        database,
        `select relname from pg_class c join pg_attribute a on a.attrelid = c.oid
         where relkind = 'r' and attname = 'tenant_id' and not (relrowsecurity and relforcerowsecurity)`,
      );
      expect(unguarded).toEqual([]);
      const tenantsSeen = (tenant) =>
        database.transaction().execute(async (db) => {
          await sql.raw(`set local role carethread_tenant; set local carethread.tenant = '${tenant}'`).execute(db);
          return rowsOf(db, 'select distinct tenant_id from memories');
        });
      expect((await rowsOf(database, 'select distinct tenant_id from memories')).length).toBeGreaterThan(1);
      expect(await tenantsSeen(tenantId)).toEqual([{ tenant_id: tenantId }]);
      expect(await tenantsSeen('')).toEqual([]);

      expect(
        await rowsOf(
          database,
          `select 1 from inputs where status = 'settled' and (once_key is not null or work is not null)`,
        ),
      ).toEqual([]);
    });
    expect(product.output + JSON.stringify(product.spans)).not.toMatch(new RegExp(`${marker}|ramipril|${ada.id}`));
  });

  it('keeps no key, upload or batch of an import that has ended, nor an upload that a crash abandoned', async () => {
    await product.inspect(async ({ database, store, tenantId }) => {
      const { id } = await store.uploads.write(tenantId, [Buffer.from('half of a file')]);
      // An earlier test's kill -9 may have abandoned one too.
      const aged = `update uploads set expires_at = expires_at - interval '15 minutes' returning id`;
      expect(await rowsOf(database, aged)).toContainEqual({ id });
      await store.uploads.prune();

      const left = `select 'key' as what, status from imports where status not in ('reading', 'applying') and once_key is not null
        union all select 'upload', null from uploads
        union all select 'batch', null from import_batches`;
      expect(await rowsOf(database, left)).toEqual([]);
    });
  });
}
