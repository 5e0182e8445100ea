import { anyTenant, NOW, OF_SUBJECT, OF_TENANT, OWNED, ownTenantOnly, SEQ } from './clauses';

export const tasks = `
-- Its subject is the task's own, which holds its key.
create table tasks (
  ${OWNED} primary key, body bytea not null, reference_names text[] not null,
  last_change bigint not null default 0, epoch int not null default 0,
  unlearned int not null default 0, learned int not null default 0,
  requests int not null default 0, requests_met int not null default 0, stale_since timestamptz, due_at timestamptz,
  revision int not null default 0, recipe bytea, fitted bytea, lapses_at timestamptz, ${OF_SUBJECT});
${ownTenantOnly('tasks')}
${anyTenant('tasks', 'select (tenant_id, subject_id, due_at)')}

create table task_windows (
  ${OWNED}, id uuid not null, ${SEQ}, requests_met int not null, revision int, body bytea not null,
  primary key (subject_id, id), ${OF_SUBJECT});
${ownTenantOnly('task_windows')}

-- Its subject is the one that it names, or else its task's. One that came with a moved subject awaits a task of that name.
create table cases (
  ${OWNED}, id uuid not null, ${SEQ}, task_id uuid references tasks on delete cascade, awaits text, name text not null,
  step text, admitted boolean not null default false, change bigint, received_at ${NOW},
  content bytea not null, features bytea, answer bytea, verdict bytea, refusal bytea,
  primary key (subject_id, id), unique (task_id, name), unique (task_id, id), ${OF_SUBJECT});
create index on cases (task_id, change);
create index on cases (awaits) where awaits is not null;
create index on cases (received_at) where step = 'refused';
${ownTenantOnly('cases')}
${anyTenant('cases', 'select (step, received_at), delete')}

-- Replacing a table gives it a new id and a new key.
create table reference_tables (
  ${OF_TENANT}, id uuid primary key, name text not null, version int not null, wrapped_key bytea not null,
  body bytea not null, updated_at ${NOW}, unique (tenant_id, name));
${ownTenantOnly('reference_tables')}

create table reference_parts (
  tenant_id uuid not null, reference_id uuid not null references reference_tables on delete cascade, part int not null,
  body bytea not null, primary key (reference_id, part));
${ownTenantOnly('reference_parts')}
`;
