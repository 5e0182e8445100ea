// Released migrations are built from these, so what they produce never changes.

export const OWNED = `tenant_id uuid not null, subject_id uuid not null`;
/** Erasing the subject deletes the row. */
export const OF_SUBJECT = `foreign key (tenant_id, subject_id) references subjects (tenant_id, id) on delete cascade`;
export const OF_TENANT = `tenant_id uuid not null references tenants on delete cascade`;
export const SEQ = `seq bigint generated always as identity`;
export const NOW = `timestamptz not null default now()`;

/** Shows the table's rows only to a transaction of their own tenant. */
export const ownTenantOnly = (table: string, privileges = 'select, insert, update, delete') => `
alter table ${table} enable row level security, force row level security;
grant ${privileges} on ${table} to carethread_tenant;
create policy own_tenant on ${table} to carethread_tenant
  using (tenant_id = nullif(current_setting('carethread.tenant', true), '')::uuid);`;

/** Opens the table to work that spans tenants. Grant it no encrypted column. */
export const anyTenant = (table: string, privileges: string) => `
alter table ${table} enable row level security, force row level security;
grant ${privileges} on ${table} to carethread_system;
create policy any_tenant on ${table} to carethread_system using (true);`;
