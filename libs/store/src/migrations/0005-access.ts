import { anyTenant, NOW, OF_TENANT, ownTenantOnly } from './clauses';

export const access = `
alter table api_keys add name text, add scopes text[], add created_by uuid,
  add expires_at timestamptz, add revoked_at timestamptz;
create index on api_keys (tenant_id, created_at);

alter table tenants add limits jsonb not null default '{}';
grant update (limits) on tenants to carethread_system;

-- Who is behind a token, for showing beside log entries.
create table principals (${OF_TENANT}, id uuid primary key, name text not null, first_seen_at ${NOW});
${ownTenantOnly('principals')}
${anyTenant('principals', 'select (id), insert')}

-- An erased subject's id may be given to someone else, whom the first one's keys must not reach.
create function release_personal_keys() returns trigger language plpgsql as $$ begin
  update api_keys set subjects = array_remove(subjects, old.external_id), name = null,
    revoked_at = coalesce(revoked_at, case when subjects <@ array[old.external_id] then now() end)
  where tenant_id = old.tenant_id and role in ('subject', 'caregiver') and old.external_id = any (subjects);
  -- A staff key in force keeps the id, since it may enrol that id again.
  update api_keys set subjects = array_remove(subjects, old.external_id)
  where tenant_id = old.tenant_id and revoked_at is not null and old.external_id = any (subjects);
  return null;
end $$;
create trigger release_personal_keys after delete on subjects for each row
  when (pg_trigger_depth() = 0) execute function release_personal_keys();

-- An entry outlives its subject, of whom it holds only an id that then leads nowhere.
create table access_log (
  ${OF_TENANT}, seq bigint not null, at timestamptz not null, principal uuid, role text, channel text not null,
  action text not null, operation text not null, subject_id uuid, purpose text, emergency boolean not null,
  outcome text not null, reason text, status int, hash text not null, primary key (tenant_id, seq));
create index on access_log (subject_id, seq) where subject_id is not null;
create index on access_log (tenant_id, seq) where emergency;
${ownTenantOnly('access_log', 'select, insert')}

create table access_log_ends (${OF_TENANT} primary key, seq bigint not null, link text not null);
${ownTenantOnly('access_log_ends', 'select, insert, update')}

-- Grants do not bind the owner, and this does. Only the cascade from a deleted tenant comes from another trigger.
create function keep_access_log() returns trigger language plpgsql as $$ begin
  if tg_op = 'DELETE' and pg_trigger_depth() > 1 then return null; end if;
  raise exception 'the access log is append-only';
end $$;
create trigger append_only before update or delete or truncate on access_log
  for each statement execute function keep_access_log();
`;
