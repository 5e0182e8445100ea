import { OF_SUBJECT, OF_TENANT, OWNED, ownTenantOnly, SEQ } from './clauses';

export const consent = `
-- Every consent, caregiver's grant and emergency access that a subject has had.
create table permits (${OWNED}, id uuid not null, ${SEQ}, body bytea not null, primary key (subject_id, id), ${OF_SUBJECT});
${ownTenantOnly('permits')}

-- Those that still stand are copied to the row that every transaction on the subject reads anyway.
alter table subjects add terms bytea, add grantees text[];
create index on subjects (tenant_id) where grantees is not null;

create table consent_settings (${OF_TENANT} primary key, opt_in boolean not null);
${ownTenantOnly('consent_settings')}
`;
