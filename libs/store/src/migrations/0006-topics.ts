import { anyTenant, NOW, OF_TENANT, ownTenantOnly } from './clauses';

export const topics = `
-- Keyed digests of the events that were answered. They name no subject, so that they can outlive an erasure.
create table topic_receipts (
  ${OF_TENANT}, digest text not null, checksum text not null, appended_at timestamptz not null,
  erasure_id uuid, expires_at timestamptz, primary key (tenant_id, digest));
create index on topic_receipts (expires_at) where expires_at is not null;
create index on topic_receipts (erasure_id) where erasure_id is not null;
${ownTenantOnly('topic_receipts')}
${anyTenant('topic_receipts', 'select (expires_at), delete')}

-- The tenants that have used their in topic, and so are told of changes to memory.
create table topic_tenants (${OF_TENANT} primary key, since ${NOW});
${ownTenantOnly('topic_tenants')}
${anyTenant('topic_tenants', 'select')}

alter table subjects add published_seq bigint not null default 0, add published jsonb, add answering_until timestamptz;
create index on subjects (tenant_id) where published_seq < memory_seq;
grant select (id, tenant_id, memory_seq, published_seq, answering_until) on subjects to carethread_system;
create policy unpublished on subjects for select to carethread_system using (published_seq < memory_seq);
`;
