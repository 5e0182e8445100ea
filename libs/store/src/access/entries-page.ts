import { spaceNameOf, taskNameOf } from '@carethread/contracts';
import type { AccessEntry, AccessQuery, Page } from '@carethread/contracts';
import type { Database } from '../database/database';

function matching(db: Database, tenantId: string, query: AccessQuery) {
  const { principal, action, outcome, purpose, emergency, subjectId, subject, from, to } = query;
  let entries = db.selectFrom('access_log as log').where('log.tenant_id', '=', tenantId);
  if (principal) entries = entries.where('principal', '=', principal);
  if (action) entries = entries.where('action', '=', action);
  if (outcome) entries = entries.where('outcome', '=', outcome);
  if (purpose) entries = entries.where('purpose', '=', purpose);
  if (emergency !== undefined) entries = entries.where('emergency', '=', emergency);
  if (from) entries = entries.where('at', '>=', new Date(from));
  if (to) entries = entries.where('at', '<=', new Date(to));
  if (subjectId) entries = entries.where('subject_id', '=', subjectId);
  if (subject === undefined) return entries;
  const named = db.selectFrom('subjects').select('id').where('tenant_id', '=', tenantId);
  return entries.where('subject_id', '=', named.where('external_id', '=', subject));
}

function nameOf(id: string | null): Pick<AccessEntry, 'subject' | 'space' | 'task'> {
  if (id === null) return {};
  const [space, task] = [spaceNameOf({ id }), taskNameOf({ id })];
  return space !== undefined ? { space } : task !== undefined ? { task } : { subject: id };
}

/** Names are joined here, since the log holds none. The cursor is a place in the chain, so new entries shift no page. */
export async function entriesPage(db: Database, tenantId: string, query: AccessQuery): Promise<Page<AccessEntry>> {
  const entries = matching(db, tenantId, query);
  const { total } = await entries.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const rows = await entries
    .leftJoin('subjects', 'subjects.id', 'log.subject_id')
    .leftJoin('api_keys', 'api_keys.id', 'log.principal')
    .leftJoin('principals', 'principals.id', 'log.principal')
    .selectAll('log')
    .select((eb) => ['subjects.external_id', eb.fn.coalesce('api_keys.name', 'principals.name').as('name')])
    .where('log.seq', '<', Number(query.cursor ?? Number.MAX_SAFE_INTEGER))
    .orderBy('log.seq', 'desc')
    .limit(query.limit + 1)
    .execute();
  const items = rows.slice(0, query.limit).map((row): AccessEntry => ({
    seq: row.seq,
    at: row.at.toISOString(),
    principal: row.principal ?? undefined,
    principalName: row.name ?? undefined,
    role: row.role ?? undefined,
    channel: row.channel,
    action: row.action,
    operation: row.operation,
    subjectId: row.subject_id ?? undefined,
    ...nameOf(row.external_id),
    purpose: row.purpose ?? undefined,
    emergency: row.emergency,
    outcome: row.outcome,
    reason: row.reason ?? undefined,
    status: row.status ?? undefined,
    hash: row.hash,
  }));
  return { total, items, ...(rows.length > query.limit && { next: String(items.at(-1)?.seq) }) };
}
