import type { ColumnType } from 'kysely';
import type { AccessEntry } from '@carethread/contracts';

type Nullable<K extends keyof AccessEntry> = NonNullable<AccessEntry[K]> | null;

/** The columns of an entry that its hash covers. */
export interface EntryColumns extends Pick<AccessEntry, 'seq' | 'channel' | 'action' | 'operation' | 'outcome'> {
  tenant_id: string;
  at: Date;
  principal: string | null;
  role: Nullable<'role'>;
  subject_id: string | null;
  purpose: Nullable<'purpose'>;
  emergency: boolean;
  reason: Nullable<'reason'>;
  status: number | null;
}

export interface AccessSchema {
  principals: { tenant_id: string; id: string; name: string; first_seen_at: ColumnType<Date, never, never> };
  access_log: EntryColumns & { hash: string };
  access_log_ends: { tenant_id: string; seq: number; link: string };
}
