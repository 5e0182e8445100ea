import { sql } from 'kysely';
import type { NewReading } from '@carethread/contracts';
import { IdConflictError } from '../errors';
import type { IdClaim } from '../tables/caller-ids';
import { batchesOf } from '../tables/session';
import type { Session } from '../tables/session';
import { placeOf, tagOf, whereIs } from './entry';
import type { Place } from './entry';

const IDS_PER_STATEMENT = 2500;

export type Named = Place & { id: string; digest?: string };

/** Where the readings are that were given ids. One that was corrected to another day is in both. */
export class ReadingIds {
  constructor(private readonly session: Session) {}

  /** Reserves callers' ids before their readings are stored. True if all were new. Throws if one was used with another body. */
  async claim(claims: (IdClaim & Pick<NewReading, 'metric' | 'effectiveAt'>)[]): Promise<boolean> {
    if (claims.length === 0) return true;
    const digestOf = this.session.cipher.digester();
    const named = claims.map((claim) => ({ id: claim.id, digest: digestOf(claim.body), ...placeOf(claim) }));
    if ((await this.insert(named)) === named.length) return true;
    const known = await this.lookUp(named.map(({ id }) => id));
    const clash = named.find(({ id, digest }) => (known.get(id)?.digest ?? digest) !== digest);
    if (clash) throw new IdConflictError(clash.id);
    return false;
  }

  /** Notes the places of readings about to be stored, and returns every place where their ids may be already. */
  async register(named: Named[]): Promise<Place[]> {
    const ids = [...new Set(named.map(({ id }) => id))];
    if (ids.length === 0) return [];
    // Ids that were claimed have their places already, and many share one.
    const places = await this.rowsOf(ids)
      .select((eb) => ['metric', 'days', eb.fn.countAll<number>().as('count')])
      .where('metric', 'is not', null)
      .groupBy(['metric', 'days'])
      .execute();
    if (places.reduce((sum, { count }) => sum + count, 0) === ids.length) return places.flatMap(placesIn);
    const known = await this.lookUp(ids);
    await this.insert(named.filter(({ id }) => !known.has(id)));
    for (const one of named) if (known.get(one.id)?.metric === null) await this.alsoAt(one);
    return [...known.values()].flatMap(placesIn);
  }

  async alsoAt({ id, metric, day }: Named): Promise<void> {
    const { db, owner } = this.session;
    await db
      .insertInto('reading_ids')
      .values({ ...owner, id, metric, days: [day] })
      .onConflict((conflict) =>
        conflict
          .columns(['subject_id', 'id'])
          .doUpdateSet({ metric, days: sql`array_remove(reading_ids.days, ${day}::int) || ${day}::int` }),
      )
      .execute();
  }

  async placesOf(ids: string[]): Promise<Place[]> {
    const { db, owner } = this.session;
    const places = [...(await this.lookUp(ids)).values()].flatMap(placesIn);
    for (const { tag, day } of ids.flatMap((id) => whereIs(id) ?? [])) {
      const rows = await db
        .selectFrom('series_days')
        .select(['metric', 'day'])
        .where((eb) => eb.and({ subject_id: owner.subject_id, day }))
        .execute();
      places.push(...rows.filter(({ metric }) => tagOf(metric) === tag));
    }
    return places.filter(({ metric }) => !this.session.veil?.hiddenMetrics.includes(metric));
  }

  async erase(ids: string[]): Promise<void> {
    const { db, owner } = this.session;
    await db
      .deleteFrom('reading_ids')
      .where('subject_id', '=', owner.subject_id)
      .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
      .execute();
  }

  /** Columns go as arrays, since binding a parameter costs more than storing it. Returns how many were new. */
  private async insert(named: Named[]): Promise<number> {
    const { db, owner } = this.session;
    let inserted = 0;
    for (const batch of batchesOf(named, IDS_PER_STATEMENT)) {
      const { numAffectedRows } = await sql`insert into reading_ids (tenant_id, subject_id, id, digest, metric, days)
        select ${owner.tenant_id}::uuid, ${owner.subject_id}::uuid, id, nullif(digest, ''), metric, array[day]
        from unnest(${batch.map(({ id }) => id)}::text[], ${batch.map(({ digest = '' }) => digest)}::text[],
          ${batch.map(({ metric }) => metric)}::text[], ${batch.map(({ day }) => day)}::int[]) as t (id, digest, metric, day)
        on conflict do nothing`.execute(db);
      inserted += Number(numAffectedRows);
    }
    return inserted;
  }

  private async lookUp(ids: string[]) {
    const rows = ids.length === 0 ? [] : await this.rowsOf(ids).select(['id', 'digest', 'metric', 'days']).execute();
    return new Map(rows.map((row) => [row.id, row]));
  }

  private rowsOf(ids: string[]) {
    return this.session.db
      .selectFrom('reading_ids')
      .where('subject_id', '=', this.session.owner.subject_id)
      .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))));
  }
}

const placesIn = ({ metric, days }: { metric: string | null; days: number[] }): Place[] =>
  metric === null ? [] : days.map((day) => ({ metric, day }));
