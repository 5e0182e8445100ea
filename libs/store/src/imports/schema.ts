import type { ColumnType, Generated } from 'kysely';
import type { ImportStatus } from '@carethread/contracts';

type OptionalTime = ColumnType<Date | null, string | null, string | null>;

interface Owned {
  tenant_id: string;
  subject_id: string;
}

interface OfImport extends Owned {
  import_id: string;
}

export interface ImportTables {
  uploads: {
    id: string;
    tenant_id: string;
    subject_id: string | null;
    once_key: Uint8Array;
    size: Generated<number>;
    expires_at: OptionalTime;
  };
  upload_chunks: { tenant_id: string; upload_id: string; position: number; body: Uint8Array };
  imports: Owned & {
    id: string;
    seq: Generated<number>;
    name: string;
    status: ImportStatus;
    input_id: string | null;
    next_at: OptionalTime;
    once_key: Uint8Array | null;
    body: Uint8Array;
  };
  import_batches: OfImport & { position: number; body: Uint8Array };
  import_identities: OfImport & { authority: string; value: string; by_clinic: boolean };
  import_claims: OfImport & {
    ordinal: number;
    root: string;
    ref: string;
    version: string | null;
    body: ColumnType<unknown, string, string>;
  };
}
