import { anyTenant, OF_SUBJECT, OF_TENANT, OWNED, ownTenantOnly, SEQ } from './clauses';

const OF_IMPORT = `import_id uuid not null references imports on delete cascade`;
const TABLES = ['uploads', 'upload_chunks', 'imports', 'import_batches', 'import_identities', 'import_claims'];

export const imports = `
create table uploads (
  id uuid primary key, ${OF_TENANT}, subject_id uuid, once_key bytea not null, size bigint not null default 0,
  expires_at timestamptz, ${OF_SUBJECT});
create index on uploads (subject_id);

create table upload_chunks (
  tenant_id uuid not null, upload_id uuid not null references uploads on delete cascade, position int not null,
  body bytea not null, primary key (upload_id, position));
alter table upload_chunks alter body set storage external;

create table imports (
  ${OWNED}, id uuid primary key, ${SEQ}, name text not null, status text not null, input_id uuid, next_at timestamptz,
  once_key bytea, body bytea not null, unique (subject_id, name), ${OF_SUBJECT});
create index on imports (next_at) where next_at is not null;

create table import_batches (
  ${OWNED}, ${OF_IMPORT}, position int not null, body bytea not null, primary key (import_id, position), ${OF_SUBJECT});
alter table import_batches alter body set storage external;
create index on import_batches (subject_id);

create table import_identities (
  ${OWNED}, ${OF_IMPORT}, authority text not null, value text not null, by_clinic boolean not null,
  primary key (import_id, authority, value), ${OF_SUBJECT});
create index on import_identities (subject_id);

create table import_claims (
  ${OWNED}, ${OF_IMPORT}, ordinal int not null, root text not null, ref text not null, version text, body jsonb not null,
  primary key (import_id, ordinal), ${OF_SUBJECT});
create index on import_claims (subject_id, root);
create index on import_claims (subject_id, version);

${TABLES.map((table) => ownTenantOnly(table)).join('')}
${anyTenant('uploads', 'select (expires_at), delete')}
${anyTenant('imports', 'select (tenant_id, subject_id, id, next_at)')}
`;
