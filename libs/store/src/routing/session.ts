import type { Subject } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';

export type Identifier = NonNullable<Subject['identifiers']>[number];

/** One transaction on a tenant's routing tables. */
export interface TenantSession {
  db: Database;
  tenantId: string;
  master: Cipher;
}

/** Keyed hashes, which differ between tenants. Case is ignored, and an OID is the same with or without `urn:oid:`. */
export function digestsOf({ tenantId, master }: TenantSession, identifiers: readonly Identifier[]): string[] {
  const digest = master.digester();
  const digests = identifiers.map(({ authority, value }) =>
    digest([
      'identifier',
      tenantId,
      authority
        .trim()
        .toLowerCase()
        .replace(/^urn:oid:/, ''),
      value.trim().toLowerCase(),
    ]),
  );
  return [...new Set(digests)];
}
