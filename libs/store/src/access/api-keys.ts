import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Selectable } from 'kysely';
import { offsetOf, pageWith } from '@carethread/contracts';
import type { ApiKey, KeyBody, Page, PageQuery } from '@carethread/contracts';
import type { Database } from '../database/database';
import type { Schema } from '../database/schema';
import { asSystem, asTenant } from '../database/transactions';
import type { Identity } from './caller';

export interface IssuedKey {
  id: string;
  apiKey: string;
}

/** Revoking the key would leave nobody who can manage the tenant for good. */
export class LastAdminKeyError extends Error {}

export const newApiKey = (): string => `ct_${randomBytes(32).toString('base64url')}`;

/** Keys are 256 random bits, so a slow hash would add nothing. */
export const hashOf = (apiKey: string): string => createHash('sha256').update(apiKey).digest('hex');

const textArray = <T extends string>(values?: T[]) => (values ? sql<T[]>`${[...new Set(values)]}::text[]` : null);

function keyOf(row: Omit<Selectable<Schema['api_keys']>, 'hash' | 'is_first'>): ApiKey {
  const expired = row.expires_at !== null && row.expires_at.getTime() <= Date.now();
  return {
    id: row.id,
    role: row.role,
    name: row.name ?? undefined,
    subjects: row.subjects ?? undefined,
    scopes: row.scopes ?? undefined,
    status: row.revoked_at ? 'revoked' : expired ? 'expired' : 'active',
    createdAt: row.created_at.toISOString(),
    createdBy: row.created_by ?? undefined,
    expiresAt: row.expires_at?.toISOString(),
    revokedAt: row.revoked_at?.toISOString(),
  };
}

export async function insertKey(db: Database, tenantId: string, body: KeyBody, by?: string) {
  const apiKey = newApiKey();
  const row = await db
    .insertInto('api_keys')
    .values({
      id: randomUUID(),
      tenant_id: tenantId,
      hash: hashOf(apiKey),
      role: body.role,
      name: body.name,
      subjects: textArray(body.subjects),
      scopes: textArray(body.scopes),
      expires_at: body.expiresAt,
      created_by: by,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...keyOf(row), apiKey };
}

/** API keys, of which only hashes are stored. A revoked one stays, so that its log entries keep their name. */
export class ApiKeys {
  constructor(private readonly database: Database) {}

  /** Never cached, so that a revocation holds on every replica at once. */
  async lookUp(apiKey: string): Promise<{ identity: Identity; status: ApiKey['status'] } | undefined> {
    const row = await asSystem(this.database, (db) =>
      db
        .selectFrom('api_keys')
        .innerJoin('tenants', 'tenants.id', 'api_keys.tenant_id')
        .select(['api_keys.id', 'tenant_id', 'role', 'api_keys.name', 'subjects', 'scopes', 'api_keys.created_at'])
        .select(['created_by', 'expires_at', 'revoked_at'])
        .select(['tenants.is_first as ofFirstTenant', 'tenants.limits'])
        .where('hash', '=', hashOf(apiKey))
        .executeTakeFirst(),
    );
    if (!row) return undefined;
    const { id: principal, name, role, subjects, scopes, expiresAt, status } = keyOf(row);
    const { tenant_id: tenantId, ofFirstTenant, limits } = row;
    return {
      identity: { tenantId, principal, name, role, subjects, scopes, expiresAt, ofFirstTenant, limits },
      status,
    };
  }

  issue(tenantId: string, body: KeyBody, by?: string): Promise<ApiKey & IssuedKey> {
    return asTenant(this.database, tenantId, (db) => insertKey(db, tenantId, body, by));
  }

  page(tenantId: string, query: PageQuery): Promise<Page<ApiKey>> {
    return asTenant(this.database, tenantId, async (db) => {
      const all = db.selectFrom('api_keys').where('tenant_id', '=', tenantId);
      const { total } = await all.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
      const ordered = all.selectAll().orderBy('created_at').orderBy('id');
      const rows = await ordered.offset(offsetOf(query)).limit(query.limit).execute();
      return pageWith(rows.map(keyOf), total, query);
    });
  }

  async get(tenantId: string, id: string): Promise<ApiKey | undefined> {
    const row = await asTenant(this.database, tenantId, (db) =>
      db.selectFrom('api_keys').selectAll().where('id', '=', id).executeTakeFirst(),
    );
    return row && keyOf(row);
  }

  /** Whether there is such a key. Throws `LastAdminKeyError`. */
  revoke(tenantId: string, id: string): Promise<boolean> {
    return asTenant(this.database, tenantId, async (db) => {
      // Locked, so that two admins who revoke each other at once do not both succeed.
      const lasting = await db
        .selectFrom('api_keys')
        .select('id')
        .where('role', '=', 'admin')
        .where((eb) => eb.and((['scopes', 'expires_at', 'revoked_at'] as const).map((name) => eb(name, 'is', null))))
        .orderBy('id')
        .forUpdate()
        .execute();
      if (lasting.length === 1 && lasting[0]?.id === id.toLowerCase())
        throw new LastAdminKeyError(
          "this is the tenant's last admin key without scopes or expiry: issue another first",
        );
      const revoked = await db
        .updateTable('api_keys')
        .set({
          revoked_at: sql`coalesce(revoked_at, now())`,
          // The row stays for good, and must not keep the id of a subject that was erased while the key was in force.
          subjects: sql`case when api_keys.subjects is not null then array(
            select named from unnest(api_keys.subjects) as named
            where exists (select from subjects s where s.external_id = named)) end`,
        })
        .where('id', '=', id)
        .returning('id')
        .execute();
      return revoked.length > 0;
    });
  }
}
