import { anyTenant, NOW, OF_SUBJECT, OF_TENANT, ownTenantOnly } from './clauses';

export const erasure = `
alter table installation add next_key_check bytea, add digest_key bytea, add ledger_position bigint not null default 0;

-- A tombstone becomes a receipt. It outlives its tenant, so it refers to nothing.
alter table erasures drop constraint erasures_pkey;
alter table erasures alter subject_id drop not null,
  add id uuid not null default gen_random_uuid() primary key,
  add entry jsonb not null default '{"scope": "subject", "cause": "request", "counts": {}}',
  add in_ledger boolean not null default false,
  add repeats boolean not null default false;
create index on erasures (tenant_id, erased_at);
create index on erasures (erased_at) where not in_ledger or repeats;
revoke update, delete on erasures from carethread_tenant;
${anyTenant('erasures', 'select, insert, update (in_ledger, repeats)')}

create table legal_holds (
  ${OF_TENANT}, subject_id uuid, placed_at ${NOW}, reason bytea not null,
  unique nulls not distinct (tenant_id, subject_id), ${OF_SUBJECT});
${ownTenantOnly('legal_holds')}

create table retention (${OF_TENANT} primary key, periods jsonb not null, next_at ${NOW});
${ownTenantOnly('retention')}
${anyTenant('retention', 'select, update (next_at)')}

grant delete on tenants to carethread_system;
`;
