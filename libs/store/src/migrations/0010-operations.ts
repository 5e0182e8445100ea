export const operations = `
alter table inputs add precedence text not null default 'live';
drop index one_running_input;
create unique index one_running_input on inputs (subject_id, (precedence = 'backfill')) where status = 'running';
create index on inputs (tenant_id, precedence, subject_id, seq) where status = 'queued';
grant select (precedence) on inputs to carethread_system;

alter table outbox add backfill boolean not null default false;
`;
