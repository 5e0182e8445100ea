import { anyTenant, OF_SUBJECT, OWNED, ownTenantOnly } from './clauses';

const YEARS = Array.from({ length: 12 }, (_, index) => 2022 + index);
const startOf = (year: number) => Date.UTC(year, 0) / 86_400_000;

/** They cover all time between them, so no running service ever needs the right to create a table. */
const PARTITIONS = [
  ['earlier', 'minvalue', startOf(2022)],
  ...YEARS.map((year) => [year, startOf(year), startOf(year + 1)]),
  ['later', startOf(2034), 'maxvalue'],
];

export const series = `
create table series_days (
  ${OWNED}, metric text not null, day int not null, count int not null, last_ms bigint, imports text[] not null,
  body bytea not null, summary bytea, primary key (subject_id, metric, day), ${OF_SUBJECT}) partition by range (day);
alter table series_days alter body set storage external;
${ownTenantOnly('series_days')}
${PARTITIONS.map(
  ([name, from, to]) => `
create table series_days_${name} partition of series_days for values from (${from}) to (${to});
${ownTenantOnly(`series_days_${name}`, 'select')}`,
).join('')}

create table reading_ids (
  ${OWNED}, id text collate "C" not null, digest text, metric text, days int[] not null,
  primary key (subject_id, id));
${ownTenantOnly('reading_ids')}
-- A foreign key is checked for each row, at about the cost of inserting it. Writers hold the subject's lock, so only
-- the cascade is needed. It runs before the deletion, where a tenant's cascade still has the owner's rights.
create function erase_reading_ids() returns trigger language plpgsql set search_path from current
  as $$ begin delete from reading_ids where subject_id = old.id; return old; end $$;
create trigger erase_reading_ids before delete on subjects for each row execute function erase_reading_ids();

create table reading_refs (
  ${OWNED}, ref text not null, metric text not null, day int not null,
  primary key (subject_id, ref, metric, day), ${OF_SUBJECT});
${ownTenantOnly('reading_refs')}

${anyTenant('observations', 'select (tenant_id, subject_id)')}
`;
