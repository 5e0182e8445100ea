import type { Clearance, Subject } from '@carethread/contracts';
import type { Terms } from '@carethread/memory';
import type { Veil } from '../consent/veil';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';

/** Names a subject by the store's own id, as events and jobs do. */
export interface SubjectRef {
  tenantId: string;
  subjectId: string;
  /** Limits what a transaction on this address sees. */
  clearance?: Clearance;
}

/** One transaction on one subject's rows, as each table's module sees it. */
export interface Session {
  db: Database;
  owner: { tenant_id: string; subject_id: string };
  subject: Subject;
  terms: Terms;
  /** Present when the transaction is a restricted caller's. */
  veil?: Veil;
  cipher: Cipher;
  master: Cipher;
  /** `seq` rises with each write to the subject's memories, and `epoch` with each erasure of one. */
  memoryVersion: { seq: number; epoch: number };
  /** False for a subject that never had a grant to a space. */
  hasGrants: boolean;
  /** Another subject of the tenant, in the same transaction. Throws `NoSuchSubjectError`. */
  beside(name: { tenantId: string; externalId: string }, mode: 'read' | 'lock'): Promise<Session>;
}

/** PostgreSQL takes at most 65,535 parameters in a statement, and PGlite half that. */
export function* batchesOf<T>(rows: readonly T[], size = 1000): Generator<T[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
