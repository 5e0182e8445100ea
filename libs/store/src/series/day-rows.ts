import type { Observation } from '@carethread/contracts';
import { thinned } from '@carethread/memory';
import { WithheldError } from '../errors';
import { batchesOf } from '../tables/session';
import type { Session } from '../tables/session';
import { OpenDays } from './day';
import type { Day } from './day';
import { CALLER } from './entry';
import type { Place } from './entry';
import { pack, unpack } from './packing';
import type { Packed } from './packing';

/** A day with more readings than this also keeps a summary. */
export const DENSE = 16;
const COMPRESS_OVER_BYTES = 600;
const ROWS_PER_STATEMENT = 250;

/** A day's thinned readings. They are cut at the subject's midnight, so they hold for that time zone only. */
export interface Summary {
  timeZone: string;
  readings: Observation[];
}

/** The table of packed days. Only the metric, the day, the count and the time of the last reading are in clear. */
export class DayRows {
  constructor(readonly session: Session) {}

  select() {
    const { db, owner, veil } = this.session;
    const all = db.selectFrom('series_days').where('subject_id', '=', owner.subject_id);
    return veil?.hiddenMetrics.length ? all.where('metric', 'not in', veil.hiddenMetrics) : all;
  }

  async open(places: Iterable<Place>): Promise<OpenDays> {
    const open = new OpenDays();
    const wanted = new Map<string, Set<number>>();
    for (const { metric, day } of places) wanted.set(metric, (wanted.get(metric) ?? new Set<number>()).add(day));
    for (const [metric, days] of wanted) {
      const rows = await this.select()
        .select(['day', 'body'])
        .where('metric', '=', metric)
        .where((eb) => eb('day', '=', eb.fn.any(eb.val([...days]))))
        .execute();
      for (const { day, body } of rows) open.at({ metric, day }, this.entriesIn(body));
    }
    return open;
  }

  entriesIn(body: Uint8Array) {
    const { cipher, veil } = this.session;
    const packed = cipher.open<Packed>(body);
    if (!veil) return unpack(packed);
    // The reason for a correction is free text.
    const traits = packed.traits.map((one) =>
      one.reason && veil.screen.hides(one.reason) ? { ...one, reason: undefined } : one,
    );
    return unpack({ ...packed, traits });
  }

  /** Needs the subject's lock. */
  async save(days: Iterable<Day>): Promise<void> {
    const { db, owner, veil } = this.session;
    // A hidden day opens as an empty one, and would be saved over.
    if (veil) throw new WithheldError('consent');
    for (const batch of batchesOf([...days], ROWS_PER_STATEMENT)) {
      const filled = batch.filter((day) => day.entries().length > 0);
      for (const { metric, day } of batch.filter((one) => one.entries().length === 0)) {
        await db
          .deleteFrom('series_days')
          .where((eb) => eb.and({ subject_id: owner.subject_id, metric, day }))
          .execute();
      }
      if (filled.length === 0) continue;
      await db
        .insertInto('series_days')
        .values(filled.map((day) => this.rowOf(day)))
        .onConflict((conflict) =>
          conflict.columns(['subject_id', 'metric', 'day']).doUpdateSet((eb) => ({
            count: eb.ref('excluded.count'),
            last_ms: eb.ref('excluded.last_ms'),
            imports: eb.ref('excluded.imports'),
            body: eb.ref('excluded.body'),
            summary: eb.ref('excluded.summary'),
          })),
        )
        .execute();
    }
  }

  private rowOf(day: Day) {
    const { owner, cipher, subject } = this.session;
    const { timeZone } = subject;
    const [packed, standing] = [pack(day.entries()), day.standing()];
    const imports = new Set(packed.traits.flatMap(({ by, voidedBy = [] }) => [...by, ...voidedBy]));
    imports.delete(CALLER);
    const summary = (): Summary => {
      const readings = standing.map((entry) => day.show(entry));
      return { timeZone, readings: thinned(readings, day.metric, timeZone) };
    };
    return {
      ...owner,
      metric: day.metric,
      day: day.day,
      count: standing.length,
      last_ms: standing.at(-1)?.ms ?? null,
      imports: [...imports],
      body: cipher.sealCompact(packed, COMPRESS_OVER_BYTES),
      summary: standing.length > DENSE ? cipher.sealCompact(summary(), COMPRESS_OVER_BYTES) : null,
    };
  }
}
