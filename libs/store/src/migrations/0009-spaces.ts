import { OF_SUBJECT, OWNED, ownTenantOnly } from './clauses';

export const spaces = `
-- A revoked grant keeps its row, which says until when the subject could read, and that it may have written.
create table space_grants (
  ${OWNED}, space_id uuid not null, can_read boolean not null, can_write boolean not null, read_until timestamptz,
  ever_wrote boolean not null, primary key (subject_id, space_id), ${OF_SUBJECT},
  foreign key (tenant_id, space_id) references subjects (tenant_id, id) on delete cascade);
create index on space_grants (space_id);
${ownTenantOnly('space_grants')}

-- The digest key is set for a subject that came from an export, and is encrypted under the subject's own key.
alter table subjects add has_grants boolean not null default false, add digest_key bytea;

-- A subject that is moved keeps its inputs' ids, and the original may still be in the same database.
alter table inputs drop constraint inputs_pkey, add primary key (subject_id, id), add quoted_spaces text[];
create index on inputs using gin (quoted_spaces) where quoted_spaces is not null;
`;
