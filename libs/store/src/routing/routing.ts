import { sql } from 'kysely';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { asSystem, asTenant } from '../database/transactions';
import { BulkImports } from './bulk-imports';
import { Directory } from './directory';
import type { Match } from './directory';
import { Merges } from './merges';
import { Quarantine } from './quarantine';
import type { Identifier } from './session';

export interface RoutingScope {
  directory: Directory;
  quarantine: Quarantine;
  merges: Merges;
  bulkImports: BulkImports;
}

const inSeconds = (seconds: number) => sql<string>`now() + make_interval(secs => ${seconds})`;

/** What is kept of records before they have a subject. */
export class Routing {
  constructor(
    private readonly database: Database,
    private readonly master: Cipher,
  ) {}

  of<T>(tenantId: string, use: (scope: RoutingScope) => Promise<T>): Promise<T> {
    return asTenant(this.database, tenantId, (db) => {
      const session = { db, tenantId, master: this.master };
      return use({
        directory: new Directory(session),
        quarantine: new Quarantine(session),
        merges: new Merges(session),
        bulkImports: new BulkImports(session),
      });
    });
  }

  /** As `of`, with every subject's present identifiers indexed. Catching up takes short transactions of its own. */
  async indexed<T>(tenantId: string, use: (scope: RoutingScope) => Promise<T>): Promise<T> {
    for (;;) {
      const done = await this.of(tenantId, async (scope) =>
        (await scope.directory.catchUp()) ? undefined : { result: await use(scope) },
      );
      if (done) return done.result;
    }
  }

  match(tenantId: string, identifiers: readonly Identifier[]): Promise<Match[]> {
    return this.indexed(tenantId, ({ directory }) => directory.match(identifiers));
  }

  /** The tenant with this id, or without one the first tenant, if it exists. */
  async tenant(id?: string): Promise<string | undefined> {
    const row = await asSystem(this.database, (db) => {
      const all = db.selectFrom('tenants').select('id');
      return (id === undefined ? all.where('is_first', '=', true) : all.where('id', '=', id)).executeTakeFirst();
    });
    return row?.id;
  }

  async tenantsWithUnmatched(): Promise<string[]> {
    const rows = await asSystem(this.database, (db) =>
      db.selectFrom('quarantine').select('tenant_id').distinct().where('reason', '=', 'unmatched').execute(),
    );
    return rows.map(({ tenant_id }) => tenant_id);
  }

  /** Takes a bulk import that nobody is running. A tenant's are taken in the order in which they came. */
  async leaseJob(seconds: number): Promise<{ id: string; tenantId: string } | undefined> {
    const { rows } = await asSystem(this.database, (db) =>
      sql<{ id: string; tenantId: string }>`
        update bulk_imports set leased_until = ${inSeconds(seconds)}
        where leased_until <= now() and id = (
          select id from (
            select distinct on (tenant_id) id, leased_until from bulk_imports where status = 'running' order by tenant_id, seq
          ) firsts where leased_until <= now() order by leased_until limit 1)
        returning id, tenant_id as "tenantId"`.execute(db),
    );
    return rows[0];
  }

  async renewLease(id: string, seconds: number): Promise<void> {
    await asSystem(this.database, (db) =>
      db
        .updateTable('bulk_imports')
        .set({ leased_until: inSeconds(seconds) })
        .where('id', '=', id)
        .execute(),
    );
  }

  /** Deletes expired quarantine, and the reports of bulk imports after 30 days. */
  async prune(): Promise<void> {
    const expired = await asSystem(this.database, (db) =>
      db
        .selectFrom('quarantine')
        .select('tenant_id')
        .distinct()
        .where('expires_at', '<', sql<Date>`now()`)
        .execute(),
    );
    for (const { tenant_id } of expired) await this.of(tenant_id, ({ quarantine }) => quarantine.dropExpired());
    await asSystem(this.database, async (db) => {
      await db
        .deleteFrom('bulk_imports')
        .where('created_at', '<', sql<Date>`now() - interval '30 days'`)
        .execute();
    });
  }
}
