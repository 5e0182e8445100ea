import { sql } from 'kysely';
import { offsetOf, pageWith } from '@carethread/contracts';
import type { Instant, Observation, Page, PageQuery } from '@carethread/contracts';
import { thinned } from '@carethread/memory';
import { Day } from './day';
import { DENSE } from './day-rows';
import type { DayRows, Summary } from './day-rows';
import { CALLER, DAY_MS, dayOf, stands } from './entry';
import type { Entry, Place } from './entry';

export interface TimeRange {
  from?: Instant;
  to?: Instant;
}

/** A version of a reading, with its history. */
export type KeptObservation = Observation & {
  retracted: boolean;
  recordedAt: Instant;
  importIds?: string[];
  reason?: string;
};

const DAYS_PER_SLICE = 50;

const boundsOf = ({ from, to }: TimeRange) =>
  [from ? Date.parse(from) : -Infinity, to ? Date.parse(to) : Infinity] as const;

/** Whether a bound falls within the day, so that the row's count and summary do not tell what is in the range. */
const isCut = (day: number, bounds: readonly number[]) => bounds.some((ms) => dayOf(ms) === day);

export function keptOf(day: Day, entry: Entry): KeptObservation {
  const { recordedAt, by, reason } = entry.traits;
  const importIds = by.filter((name) => name !== CALLER);
  return {
    ...day.show(entry),
    retracted: !stands(entry),
    recordedAt,
    ...(importIds.length > 0 && { importIds }),
    ...(reason && { reason }),
  };
}

/** Reads series, opening no more days than the answer needs. */
export class SeriesReader {
  constructor(protected readonly rows: DayRows) {}

  /** Oldest first; with `last`, only that many of the newest. */
  async series(metric: string, range: TimeRange, last?: number): Promise<Observation[]> {
    const days = this.days(metric, range).select(['day', 'count']).orderBy('day', 'desc');
    // Only the newest day can be cut to nothing and leave older ones wanted.
    const counts = await (last === undefined ? days : days.limit(last + 1)).execute();
    let missing = last ?? Infinity;
    const needed = counts.filter(({ day, count }) => {
      const wanted = missing > 0;
      if (!isCut(day, boundsOf(range))) missing -= count;
      return wanted;
    });
    const found = (await this.open(metric, needed)).flatMap((day) =>
      day.standing(...boundsOf(range)).map((entry) => ({ day, entry })),
    );
    return found.slice(Math.max(0, found.length - (last ?? Infinity))).map(({ day, entry }) => day.show(entry));
  }

  /** As `series`, but with dense days thinned, other than the newest in `focus` that hold about `whole` readings. */
  async overview(metric: string, range: TimeRange, whole = 0, focus = range): Promise<Observation[]> {
    const { cipher, subject } = this.rows.session;
    const rows = await this.days(metric, range)
      .select(['day', 'count', 'summary', sql<Uint8Array | null>`case when count <= ${DENSE} then body end`.as('body')])
      .orderBy('day', 'desc')
      .execute();
    const [bounds, [from, to]] = [boundsOf(range), boundsOf(focus)];
    const days = new Map<number, Observation[]>();
    const exact = new Set<number>();
    const read = (day: Day) => day.standing(...bounds).map((entry) => day.show(entry));
    let room = whole;
    for (const { day, count, summary, body } of rows) {
      if (day >= dayOf(from) && day <= dayOf(to) && room > 0) {
        room -= count;
        exact.add(day);
      }
      if (isCut(day, [...bounds, from, to])) exact.add(day);
      const kept = summary && !exact.has(day) ? cipher.open<Summary>(summary) : undefined;
      if (body) days.set(day, read(new Day(metric, day, this.rows.entriesIn(body))));
      else if (kept?.timeZone === subject.timeZone) days.set(day, kept.readings);
    }
    const unread = rows.filter(({ day }) => !days.has(day));
    for (let start = 0; start < unread.length; start += DAYS_PER_SLICE) {
      for (const day of await this.open(metric, unread.slice(start, start + DAYS_PER_SLICE)))
        days.set(day.day, exact.has(day.day) ? read(day) : thinned(read(day), metric, subject.timeZone));
    }
    return rows.reverse().flatMap(({ day }) => days.get(day) ?? []);
  }

  /** Newest first. Days before the page are counted, not opened. */
  async page(metric: string, range: TimeRange, query: PageQuery): Promise<Page<Observation>> {
    const bounds = boundsOf(range);
    const counts = await this.days(metric, range).select(['day', 'count']).orderBy('day', 'desc').execute();
    const cut = counts.filter(({ day }) => isCut(day, bounds));
    const inRange = new Map((await this.open(metric, cut)).map((day) => [day.day, day.standing(...bounds).length]));
    const offset = offsetOf(query);
    let [total, skipped] = [0, 0];
    const needed = counts.filter(({ day, count }) => {
      const before = total;
      total += inRange.get(day) ?? count;
      if (total <= offset) skipped = total;
      return total > offset && before < offset + query.limit;
    });
    const items = (await this.open(metric, needed))
      .flatMap((day) => day.standing(...bounds).map((entry) => ({ day, entry })))
      .reverse()
      .slice(offset - skipped, offset - skipped + query.limit)
      .map(({ day, entry }) => day.show(entry));
    return pageWith(items, total, query);
  }

  /** How many standing values each metric has up to an instant, and when its last was. */
  async metrics(to: Instant): Promise<{ metric: string; count: number; lastAt: Instant }[]> {
    const ms = Date.parse(to);
    const whole = await this.rows
      .select()
      .select(['metric', sql<number>`sum(count)::int`.as('count'), sql<number>`max(last_ms)`.as('last')])
      .where('day', '<=', dayOf(ms))
      .where('last_ms', '<=', ms)
      .groupBy('metric')
      .execute();
    const cut = this.rows.select().select(['metric', 'day']).where('day', '=', dayOf(ms)).where('last_ms', '>', ms);
    const totals = new Map(whole.map((row) => [row.metric, row]));
    for (const day of (await this.rows.open(await cut.execute())).all()) {
      const [{ metric }, entries] = [day, day.standing(-Infinity, ms)];
      const last = entries.at(-1)?.ms;
      if (last !== undefined)
        totals.set(metric, { metric, last, count: (totals.get(metric)?.count ?? 0) + entries.length });
    }
    return [...totals.values()]
      .sort((a, b) => (a.metric < b.metric ? -1 : 1))
      .map(({ metric, count, last }) => ({ metric, count, lastAt: new Date(last).toISOString() }));
  }

  /** An instant from which the range holds at least that many of the subject's days whole, if it has them. */
  async startOfLast(metric: string, range: TimeRange, days: number): Promise<Instant | undefined> {
    // A day on the subject's clock lies in at most three rows, and the newest row may be cut to nothing.
    const older = this.days(metric, range).select('day').orderBy('day', 'desc');
    const row = await older
      .offset(3 * days + 1)
      .limit(1)
      .executeTakeFirst();
    return row && new Date(row.day * DAY_MS).toISOString();
  }

  /** One value for each hour, oldest first. */
  async hourly(
    metric: string,
    range: TimeRange,
    by: 'sum' | 'avg',
  ): Promise<{ value: number; effectiveAt: Instant }[]> {
    const hours = new Map<string, { sum: number; count: number; effectiveAt: Instant }>();
    for (const { value, effectiveAt } of await this.series(metric, range)) {
      const { sum = 0, count = 0 } = hours.get(effectiveAt.slice(0, 13)) ?? {};
      hours.set(effectiveAt.slice(0, 13), { sum: sum + value, count: count + 1, effectiveAt });
    }
    return [...hours.values()].map(({ sum, count, effectiveAt }) => ({
      value: by === 'sum' ? sum : sum / count,
      effectiveAt,
    }));
  }

  /** Every version of every reading, by metric and time, some days at once. Pass `next` for those that follow. */
  slice(after?: Place): Promise<{ items: KeptObservation[]; next?: Place }> {
    return this.sliceAs(after, keptOf);
  }

  async sliceAs<T>(
    after: Place | undefined,
    show: (day: Day, entry: Entry) => T,
  ): Promise<{ items: T[]; next?: Place }> {
    const all = this.rows.select().select(['metric', 'day', 'body']).orderBy('metric').orderBy('day');
    const rest = after ? all.where(sql<boolean>`(metric, day) > (${after.metric}, ${after.day})`) : all;
    const rows = await rest.limit(DAYS_PER_SLICE).execute();
    const days = rows.map(({ metric, day, body }) => new Day(metric, day, this.rows.entriesIn(body)));
    const last = rows[DAYS_PER_SLICE - 1];
    return {
      items: days.flatMap((day) => day.entries().map((entry) => show(day, entry))),
      next: last && { metric: last.metric, day: last.day },
    };
  }

  /** Holds them all at once: for a subject who may have millions, use `slice`. */
  async all(): Promise<KeptObservation[]> {
    const slices = [await this.slice()];
    for (let next = slices[0]?.next; next; next = slices.at(-1)?.next) slices.push(await this.slice(next));
    return slices.flatMap(({ items }) => items);
  }

  private async open(metric: string, rows: { day: number }[]): Promise<Day[]> {
    const open = await this.rows.open(rows.map(({ day }) => ({ metric, day })));
    return open.all().sort((a, b) => a.day - b.day);
  }

  private days(metric: string, { from, to }: TimeRange) {
    let query = this.rows.select().where('metric', '=', metric).where('count', '>', 0);
    if (from) query = query.where('day', '>=', dayOf(Date.parse(from)));
    if (to) query = query.where('day', '<=', dayOf(Date.parse(to)));
    return query;
  }
}
