import type { ColumnType, Generated } from 'kysely';
import type { BulkImport, Quarantined } from '@carethread/contracts';

type Stamp = ColumnType<Date, string | undefined, string>;

interface Owned {
  tenant_id: string;
  subject_id: string;
}

/** A row with no subject, encrypted under a key of its own, which is encrypted under the master key. */
interface SelfKeyed {
  id: string;
  tenant_id: string;
  seq: Generated<number>;
  wrapped_key: Uint8Array;
  body: Uint8Array;
}

export interface RoutingSchema {
  subject_identifiers: Owned & { digest: string };
  patient_merges: Owned & {
    id: string;
    seq: Generated<number>;
    digests: string[];
    body: Uint8Array;
    merged_at: Stamp;
    undone_at: ColumnType<Date | null, undefined, string>;
  };
  merged_records: Owned & { merge_id: string; import_id: string; seq: Generated<number>; body: Uint8Array };
  quarantine: SelfKeyed & {
    subject_id: string | null;
    fingerprint: string;
    digests: string[];
    reason: Quarantined['reason'];
    due: boolean;
    label: Uint8Array;
    received_at: Stamp;
    expires_at: Stamp;
  };
  bulk_imports: SelfKeyed & {
    status: BulkImport['status'];
    done: Generated<number>;
    leased_until: Stamp;
    created_at: Stamp;
  };
}
