import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { v5 as uuidFrom } from 'uuid';
import type { KeyRole, LimitOverrides } from '@carethread/contracts';
import { ApiKeys, hashOf, insertKey } from '../access/api-keys';
import type { IssuedKey } from '../access/api-keys';
import type { Identity } from '../access/caller';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { asSystem, asTenant } from '../database/transactions';

export interface Tenant {
  id: string;
  name: string;
  createdAt: string;
  limits: LimitOverrides;
}

/** The bearer of a token that has been checked. Without a tenant's id, the first tenant is meant. */
export interface Bearer {
  tenantId?: string;
  issuer: string;
  subject: string;
  /** Kept in clear, to show beside log entries. */
  name?: string;
}

export class Tenants {
  readonly keys: ApiKeys;

  constructor(
    private readonly database: Database,
    private readonly master: Cipher,
  ) {
    this.keys = new ApiKeys(database);
  }

  /** Who is behind a key that is in force. */
  async authenticate(apiKey: string): Promise<Identity | undefined> {
    const key = await this.keys.lookUp(apiKey);
    return key?.status === 'active' ? key.identity : undefined;
  }

  /** A bearer's tenant and principal, unless there is no such tenant. */
  recognise({ tenantId, issuer, subject, name }: Bearer): Promise<Omit<Identity, 'role'> | undefined> {
    return asSystem(this.database, async (db) => {
      const tenant = await db
        .selectFrom('tenants')
        .select(['id', 'is_first', 'limits'])
        .where((eb) => (tenantId ? eb('id', '=', tenantId) : eb('is_first', '=', true)))
        .executeTakeFirst();
      if (!tenant) return undefined;
      const principal = uuidFrom(this.master.digester()(['principal', tenant.id, issuer, subject]), uuidFrom.URL);
      if (name !== undefined) {
        await db
          .insertInto('principals')
          .values({ tenant_id: tenant.id, id: principal, name })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      return { tenantId: tenant.id, principal, name, ofFirstTenant: tenant.is_first, limits: tenant.limits };
    });
  }

  /** Whether a token's bearer has been seen under this principal. */
  hasRecognised(tenantId: string, principal: string): Promise<boolean> {
    return asTenant(
      this.database,
      tenantId,
      async (db) => (await db.selectFrom('principals').select('id').where('id', '=', principal).execute()).length > 0,
    );
  }

  /** Returns the tenant's id and its first admin key. */
  create(name: string): Promise<IssuedKey> {
    return asSystem(this.database, async (db) => {
      const id = randomUUID();
      await db.insertInto('tenants').values({ id, name }).execute();
      return { id, apiKey: (await insertKey(db, id, { role: 'admin' })).apiKey };
    });
  }

  /** Oldest first. */
  async list(): Promise<Tenant[]> {
    const rows = await asSystem(this.database, (db) =>
      db.selectFrom('tenants').selectAll().orderBy('created_at').orderBy('id').execute(),
    );
    return rows.map(({ id, name, created_at, limits }) => ({ id, name, createdAt: created_at.toISOString(), limits }));
  }

  /** Whether there is such a tenant. */
  async setLimits(tenantId: string, limits: LimitOverrides): Promise<boolean> {
    const rows = await asSystem(this.database, (db) =>
      db
        .updateTable('tenants')
        .set({ limits: JSON.stringify(limits) })
        .where('id', '=', tenantId)
        .returning('id')
        .execute(),
    );
    return rows.length > 0;
  }

  issueKey(tenantId: string, role: KeyRole, subjects?: string[]): Promise<IssuedKey> {
    return this.keys.issue(tenantId, { role, subjects });
  }

  async hasFirstKey(): Promise<boolean> {
    const rows = await asSystem(this.database, (db) =>
      db.selectFrom('api_keys').select('id').where('is_first', '=', true).execute(),
    );
    return rows.length > 0;
  }

  /** Makes the first tenant if there is none, and replaces its first admin key. The same key, once revoked, stays so. */
  setFirstKey(apiKey: string): Promise<void> {
    return asSystem(this.database, async (db) => {
      await db
        .insertInto('tenants')
        .values({ id: randomUUID(), name: 'default', is_first: true })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const tenant = await db.selectFrom('tenants').select('id').where('is_first', '=', true).executeTakeFirstOrThrow();
      const hash = hashOf(apiKey);
      await db
        .insertInto('api_keys')
        .values({ id: randomUUID(), tenant_id: tenant.id, hash, role: 'admin', is_first: true })
        .onConflict((conflict) =>
          conflict
            .column('is_first')
            .where(sql<boolean>`is_first`)
            .doUpdateSet({ hash, revoked_at: null })
            .where('api_keys.hash', '<>', hash),
        )
        .execute();
    });
  }
}
