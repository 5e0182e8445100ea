import type { ColumnType } from 'kysely';

export interface SpaceTables {
  space_grants: {
    tenant_id: string;
    subject_id: string;
    space_id: string;
    can_read: boolean;
    can_write: boolean;
    read_until: ColumnType<Date | null, string | null | undefined, string | null>;
    ever_wrote: boolean;
  };
}
