import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { KeyRole, Permission } from '@carethread/contracts';
import type { Database } from '../database/database';
import { asSystem, asTenant } from '../database/transactions';

/** Who is behind an API key. */
export interface Caller {
  tenantId: string;
  role: KeyRole;
  /** The only subjects that it may reach, if it is limited. */
  subjects?: string[];
  /** The only permissions of its role that it may use, if it is scoped. */
  scopes?: Permission[];
  ofFirstTenant: boolean;
}

export interface IssuedKey {
  id: string;
  apiKey: string;
}

export const newApiKey = (): string => `ct_${randomBytes(32).toString('base64url')}`;

const hashOf = (apiKey: string) => createHash('sha256').update(apiKey).digest('hex');

async function issue(db: Database, tenantId: string, role: KeyRole, subjects?: string[]): Promise<IssuedKey> {
  const key = { id: randomUUID(), apiKey: newApiKey() };
  await db
    .insertInto('api_keys')
    .values({
      id: key.id,
      tenant_id: tenantId,
      hash: hashOf(key.apiKey),
      role,
      subjects: subjects ? sql`${subjects}::text[]` : null,
    })
    .execute();
  return key;
}

/** Tenants and their API keys, of which only hashes are stored. */
export class Tenants {
  constructor(private readonly database: Database) {}

  async authenticate(apiKey: string): Promise<Caller | undefined> {
    const row = await asSystem(this.database, (db) =>
      db
        .selectFrom('api_keys')
        .innerJoin('tenants', 'tenants.id', 'api_keys.tenant_id')
        .select(['tenant_id', 'role', 'subjects', 'tenants.is_first'])
        .where('hash', '=', hashOf(apiKey))
        .executeTakeFirst(),
    );
    return (
      row && {
        tenantId: row.tenant_id,
        role: row.role,
        subjects: row.subjects ?? undefined,
        ofFirstTenant: row.is_first,
      }
    );
  }

  /** Returns the tenant's id and its first admin key. */
  create(name: string): Promise<IssuedKey> {
    return asSystem(this.database, async (db) => {
      const id = randomUUID();
      await db.insertInto('tenants').values({ id, name }).execute();
      return { ...(await issue(db, id, 'admin')), id };
    });
  }

  issueKey(tenantId: string, role: KeyRole, subjects?: string[]): Promise<IssuedKey> {
    return asTenant(this.database, tenantId, (db) => issue(db, tenantId, role, subjects));
  }

  async hasFirstKey(): Promise<boolean> {
    const rows = await asSystem(this.database, (db) =>
      db.selectFrom('api_keys').select('id').where('is_first', '=', true).execute(),
    );
    return rows.length > 0;
  }

  /** Makes the first tenant if there is none, and replaces its first admin key. */
  setFirstKey(apiKey: string): Promise<void> {
    return asSystem(this.database, async (db) => {
      await db
        .insertInto('tenants')
        .values({ id: randomUUID(), name: 'default', is_first: true })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const tenant = await db.selectFrom('tenants').select('id').where('is_first', '=', true).executeTakeFirstOrThrow();
      await db
        .insertInto('api_keys')
        .values({ id: randomUUID(), tenant_id: tenant.id, hash: hashOf(apiKey), role: 'admin', is_first: true })
        .onConflict((conflict) =>
          conflict
            .column('is_first')
            .where(sql<boolean>`is_first`)
            .doUpdateSet({ hash: hashOf(apiKey) }),
        )
        .execute();
    });
  }
}
