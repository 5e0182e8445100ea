import { anyTenant, NOW, OF_SUBJECT, OF_TENANT, OWNED, ownTenantOnly, SEQ } from './clauses';

export const routing = `
-- Identifiers are encrypted, so SQL cannot index them: it marks the subjects that the application has yet to.
alter table subjects add column identifiers_indexed boolean not null default false;
create index subjects_unindexed on subjects (tenant_id) where not identifiers_indexed;
create function unindex_identifiers() returns trigger language plpgsql
  as $$ begin new.identifiers_indexed := false; return new; end $$;
create trigger settings_changed before update of settings on subjects
  for each row execute function unindex_identifiers();

create table subject_identifiers (
  ${OWNED}, digest text not null, primary key (tenant_id, digest, subject_id), ${OF_SUBJECT});
create index on subject_identifiers (subject_id);
${ownTenantOnly('subject_identifiers')}

create table patient_merges (
  id uuid primary key, ${OWNED}, ${SEQ}, digests text[] not null, body bytea not null,
  merged_at ${NOW}, undone_at timestamptz, ${OF_SUBJECT});
create index on patient_merges (subject_id);
create index on patient_merges using gin (digests);
${ownTenantOnly('patient_merges')}

create table merged_records (
  ${OWNED}, merge_id uuid not null references patient_merges on delete cascade, import_id text not null, ${SEQ},
  body bytea not null, primary key (merge_id, import_id), ${OF_SUBJECT});
create index on merged_records (subject_id);
${ownTenantOnly('merged_records')}

create table quarantine (
  id uuid primary key, ${OF_TENANT}, subject_id uuid, ${SEQ}, fingerprint text not null, digests text[] not null,
  reason text not null, due boolean not null, wrapped_key bytea not null, label bytea not null, body bytea not null,
  received_at ${NOW}, expires_at timestamptz not null, unique (tenant_id, fingerprint), ${OF_SUBJECT});
create index on quarantine (tenant_id, seq);
create index on quarantine (tenant_id) where due;
create index on quarantine (subject_id);
create index on quarantine (expires_at);
create index on quarantine using gin (digests);
${ownTenantOnly('quarantine')}
${anyTenant('quarantine', 'select (tenant_id, reason, expires_at), delete')}

create table bulk_imports (
  id uuid primary key, ${OF_TENANT}, ${SEQ}, status text not null, done int not null default 0,
  wrapped_key bytea not null, body bytea not null, leased_until ${NOW}, created_at ${NOW});
create index on bulk_imports (tenant_id, seq);
${ownTenantOnly('bulk_imports')}
${anyTenant('bulk_imports', 'select (id, tenant_id, seq, status, leased_until, created_at), update (leased_until), delete')}
`;
