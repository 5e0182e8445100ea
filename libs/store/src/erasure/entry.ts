import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { ErasureReceipt } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import type { Schema } from '../database/schema';

/** Enough to erase the same memories from an older copy of the subject. */
export interface ErasedMemories {
  memoryIds: string[];
  statementIds: string[];
}

/** One erasure, in ids that the store made. It holds nothing that anyone typed, so it is kept for ever. */
export interface ErasureEntry extends Omit<ErasureReceipt, 'signature'> {
  subjectId?: string;
  erased?: ErasedMemories;
}

export const newEntry = <Details extends Omit<ErasureEntry, 'id' | 'erasedAt'>>(details: Details) => ({
  ...details,
  id: randomUUID(),
  erasedAt: new Date().toISOString(),
});

export const subjectDigestOf = (master: Cipher, tenantId: string, externalId: string): string =>
  master.digester()(['erased subject', tenantId, externalId]);

export function receiptOf(
  { subjectId: _id, erased: _erased, ...fields }: ErasureEntry,
  master: Cipher,
): ErasureReceipt {
  return { ...fields, signature: master.digester()(['erasure receipt', fields]) };
}

export const entryOf = (row: Selectable<Schema['erasures']>): ErasureEntry => ({
  ...(row.entry as Pick<ErasureEntry, 'scope' | 'cause' | 'counts'>),
  id: row.id,
  erasedAt: row.erased_at.toISOString(),
  tenantId: row.tenant_id,
  subjectId: row.subject_id ?? undefined,
});

export async function keepEntry(
  db: Database,
  { id, erasedAt, tenantId, subjectId, ...entry }: ErasureEntry,
  marks: { in_ledger?: boolean } = {},
): Promise<void> {
  await db
    .insertInto('erasures')
    .values({
      id,
      erased_at: erasedAt,
      tenant_id: tenantId,
      subject_id: subjectId ?? null,
      entry: JSON.stringify(entry),
      ...marks,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
