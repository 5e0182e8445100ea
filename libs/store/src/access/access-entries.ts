import { sql } from 'kysely';
import type { AccessEntry, AccessQuery, Page, Verification } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { prepared } from '../database/statements';
import { asTenant } from '../database/transactions';
import { check, extend, START } from './chain';
import type { ChainEnd } from './chain';
import { entriesPage } from './entries-page';

const CHECKED_AT_ONCE = 2000;
const FOREIGN_KEY_VIOLATION = '23503';

/** What an entry is made from. `subject`, the caller's id, is swapped for the store's, or dropped if it names nobody. */
export type Access = Omit<AccessEntry, 'seq' | 'at' | 'principalName' | 'hash'>;

/** Locks the chain's end until the commit, so that replicas append in turn, and looks the subjects up in the same trip. */
async function lockEnd(db: Database, tenantId: string, names: string[]) {
  const { rows } = await sql<ChainEnd & { ids: [string, string][] | null }>`
    insert into access_log_ends values (${tenantId}, ${START.seq}, ${START.link})
    on conflict (tenant_id) do update set seq = access_log_ends.seq
    returning seq, link, (
      select json_agg(json_build_array(external_id, id)) from subjects
      where tenant_id = ${tenantId} and external_id = any (${names}::text[])) as ids ${prepared}`.execute(db);
  const [{ ids, ...end }] = rows as [(typeof rows)[number]];
  return { end, ids: new Map(ids) };
}

/** Each tenant's access log: append-only, and chained under a key that the database does not hold in clear. */
export class AccessEntries {
  constructor(
    private readonly database: Database,
    private readonly master: Cipher,
  ) {}

  /** Commits them together, and gives the store's id for the subject of each. An erased tenant has no log to add to. */
  async append(tenantId: string, accesses: readonly Access[]): Promise<(string | undefined)[]> {
    const names = [...new Set(accesses.flatMap(({ subject }) => subject ?? []))];
    try {
      return await asTenant(this.database, tenantId, async (db) => {
        const { end: from, ids } = await lockEnd(db, tenantId, names);
        const at = new Date();
        // PostgreSQL gives a UUID back in lower case, and the hash must be of what it gives back.
        const additions = accesses.map(({ channel, action, operation, emergency, outcome, ...access }) => ({
          ...{ tenant_id: tenantId.toLowerCase(), at, channel, action, operation, emergency, outcome },
          principal: access.principal?.toLowerCase() ?? null,
          role: access.role ?? null,
          subject_id: access.subjectId?.toLowerCase() ?? ids.get(access.subject ?? '') ?? null,
          purpose: access.purpose ?? null,
          reason: access.reason ?? null,
          status: access.status ?? null,
        }));
        const { entries, end } = extend(this.master.digester(), from, additions);
        await sql`
          with added as (
            insert into access_log select * from json_populate_recordset(null::access_log, ${JSON.stringify(entries)}::text::json))
          update access_log_ends set seq = ${end.seq}, link = ${end.link} where tenant_id = ${tenantId} ${prepared}`.execute(
          db,
        );
        return entries.map(({ subject_id }) => subject_id ?? undefined);
      });
    } catch (error) {
      if ((error as { code?: string }).code === FOREIGN_KEY_VIOLATION) return [];
      throw error;
    }
  }

  /** Newest first. */
  page(tenantId: string, query: AccessQuery): Promise<Page<AccessEntry>> {
    return asTenant(this.database, tenantId, (db) => entriesPage(db, tenantId, query));
  }

  /** Entries may be added meanwhile. `kept` is the head that an earlier check gave. */
  async verify(tenantId: string, kept?: string): Promise<Verification> {
    // One statement sees one moment, at which the last entry and the recorded end must agree.
    const { rows } = await asTenant(this.database, tenantId, (db) =>
      sql<{ last: number | null; recorded: ChainEnd | null }>`select
        (select max(seq) from access_log where tenant_id = ${tenantId}) as last,
        (select json_build_object('seq', seq, 'link', link) from access_log_ends) as recorded`.execute(db),
    );
    const entries = this.oldestFirst(tenantId, rows[0]?.last ?? 0);
    return check(this.master.digester(), entries, rows[0]?.recorded ?? START, kept);
  }

  private async *oldestFirst(tenantId: string, last: number) {
    for (let after: number | undefined = Number.MIN_SAFE_INTEGER; after !== undefined;) {
      const from: number = after;
      const rows = await asTenant(this.database, tenantId, (db) =>
        db
          .selectFrom('access_log')
          .selectAll()
          .where('tenant_id', '=', tenantId)
          .where('seq', '>', from)
          .where('seq', '<=', last)
          .orderBy('seq')
          .limit(CHECKED_AT_ONCE)
          .execute(),
      );
      yield* rows;
      after = rows.length === CHECKED_AT_ONCE ? rows.at(-1)?.seq : undefined;
    }
  }
}
