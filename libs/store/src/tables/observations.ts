import { sql } from 'kysely';
import type {
  ImportedReading,
  NewReading,
  Observation,
  ReadingChange,
  ReadingCorrection,
  ReadingRevision,
} from '@carethread/contracts';
import { DayRows } from '../series/day-rows';
import { Edit } from '../series/edit';
import type { Version } from '../series/edit';
import { CALLER, entryMaker, placeOf, stands } from '../series/entry';
import type { Place } from '../series/entry';
import { ReadingIds } from '../series/reading-ids';
import { ReadingRefs } from '../series/reading-refs';
import { keptOf, SeriesReader } from '../series/series-reader';
import type { KeptObservation } from '../series/series-reader';
import { batchesOf } from './session';
import type { Session } from './session';
import { Triggers } from './triggers';

export type { TimeRange } from '../series/series-reader';

const DAYS_UNDONE_AT_ONCE = 50;

const now = () => new Date().toISOString();

function versionsIn({ days }: Edit, ids: string[]): Version[] {
  const wanted = new Set(ids);
  return days.all().flatMap((day) => day.withId(wanted).map((entry) => ({ day, entry })));
}

/** Measured values, packed by metric and day. Every write needs the subject's lock. */
export class Observations extends SeriesReader {
  readonly ids: ReadingIds;
  private readonly refs: ReadingRefs;

  constructor(session: Session) {
    super(new DayRows(session));
    this.ids = new ReadingIds(session);
    this.refs = new ReadingRefs(session);
  }

  /**
   * Returns those that were not there before. One with an id is known by that alone. Ids that were new when they were
   * claimed can only be on their own readings' days, and are not looked up again.
   */
  async add(readings: NewReading[], { idsAreNew = false } = {}): Promise<Observation[]> {
    const places = readings.map(placeOf);
    const named = readings.flatMap(({ id }, index) => (id === undefined ? [] : { id, ...(places[index] as Place) }));
    const edit = await this.edit([...places, ...(idsAreNew ? [] : await this.ids.register(named))]);
    const stored =
      named.length === 0
        ? []
        : versionsIn(
            edit,
            named.map(({ id }) => id),
          );
    const taken = new Set(stored.map(({ day, entry }) => day.show(entry).id));
    const entryOf = entryMaker(CALLER, now());
    for (const [index, reading] of readings.entries()) {
      const day = edit.days.at(places[index] as Place);
      if (reading.id === undefined) edit.bring(day, entryOf(reading));
      else if (!taken.has(reading.id)) {
        taken.add(reading.id);
        edit.add(day, entryOf(reading));
      }
    }
    return (await this.commit(edit)).added;
  }

  /** Takes some of an import's readings, in the file's order. */
  async addImported(importId: string, readings: readonly ImportedReading[]): Promise<ReadingChange> {
    const placed = readings.flatMap(({ ref, ...reading }) => (ref === undefined ? [] : { ref, ...placeOf(reading) }));
    await this.refs.note(placed);
    const known = await this.refs.placesOf(placed.map(({ ref }) => ref));
    const edit = await this.edit([...readings.map(placeOf), ...[...known.values()].flat()]);
    const entryOf = entryMaker(importId, now());
    for (const { ref, corrects, ...reading } of readings) {
      const [day, entry] = [edit.days.at(placeOf(reading)), entryOf(reading)];
      if (ref === undefined) {
        edit.bring(day, entry);
        continue;
      }
      entry.traits = { ...entry.traits, refs: [ref], amended: corrects };
      const stored = (known.get(ref) ?? [])
        .filter(({ metric }) => metric === reading.metric)
        .map((place) => edit.days.at(place))
        .flatMap((own) => own.withRef(ref).map((version) => ({ day: own, entry: version })));
      edit.bringVersion(day, entry, stored);
    }
    return this.commit(edit);
  }

  /** The source says that the results with these refs, and their parts, never were true. */
  async withdrawRefs(importId: string, refs: string[]): Promise<ReadingChange> {
    const known = await this.refs.placesOf(refs);
    const edit = await this.edit([...known.values()].flat());
    for (const [ref, places] of known) {
      for (const day of places.map((place) => edit.days.at(place)))
        for (const entry of day.withRef(ref, true)) edit.void({ day, entry }, importId);
    }
    return this.commit(edit);
  }

  /**
   * What only this import brought goes, and what only it corrected comes back. Millions may go, so `revised` holds just
   * those that somebody was told of or that give way to another. With `mostDays`, call it again while there is `more`.
   */
  async undoImport(importId: string, mostDays?: number): Promise<ReadingChange & { removed: number; more: boolean }> {
    const all = this.rows
      .select()
      .select(['metric', 'day'])
      .where(sql<boolean>`${importId} = any (imports)`);
    const places = await (mostDays === undefined ? all : all.limit(mostDays + 1)).execute();
    const told = new Set((await new Triggers(this.rows.session).notifications()).flatMap(({ causeIds }) => causeIds));
    const total = {
      accepted: 0,
      duplicates: 0,
      added: [] as Observation[],
      revised: [] as ReadingRevision[],
      removed: 0,
    };
    for (const batch of batchesOf(places.slice(0, mostDays), DAYS_UNDONE_AT_ONCE)) {
      const edit = await this.edit(batch);
      for (const day of edit.days.all()) total.removed += edit.undo(day, importId);
      const { added, revised } = await this.commit(edit);
      total.added = total.added.concat(added);
      total.revised = total.revised.concat(revised.filter(({ before, after }) => after ?? told.has(before.id)));
    }
    return { ...total, more: places.length > (mostDays ?? Infinity) };
  }

  /** Every version of one reading, in the order in which they were stored. */
  async history(id: string): Promise<KeptObservation[]> {
    return (await this.versionsOf(id)).map(({ day, entry }) => keptOf(day, entry));
  }

  /** Corrects or retracts one reading, and keeps what it was. A retracted one stands again if it is given a value. */
  async correct(id: string, correction: ReadingCorrection): Promise<ReadingChange | undefined> {
    const places = await this.ids.placesOf([id]);
    const { effectiveAt } = correction.to ?? {};
    const moved = effectiveAt ? places.map(({ metric }) => placeOf({ metric, effectiveAt })) : [];
    const edit = await this.edit([...places, ...moved]);
    const old = inOrder(versionsIn(edit, [id])).at(-1);
    if (!old) return undefined;
    const next = edit.correct(old, correction);
    if (next) {
      const { metric, day } = next.day;
      await this.ids.alsoAt({ id, metric, day });
      await this.refs.note((next.entry.traits.refs ?? []).map((ref) => ({ ref, metric, day })));
    }
    return this.commit(edit);
  }

  /** They were mistakes: they stay in the export, and count for nothing. */
  async retract(ids: string[], reason?: string): Promise<ReadingRevision[]> {
    const edit = await this.edit(await this.ids.placesOf(ids));
    for (const version of versionsIn(edit, ids))
      if (stands(version.entry)) edit.void(version, CALLER, undefined, reason);
    return (await this.commit(edit)).revised;
  }

  async erase(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    const days = (await this.rows.open(await this.ids.placesOf(ids))).all();
    for (const day of days) day.remove(day.withId(new Set(ids)));
    await this.rows.save(days);
    await this.ids.erase(ids);
  }

  private async versionsOf(id: string): Promise<Version[]> {
    return inOrder(versionsIn(await this.edit(await this.ids.placesOf([id])), [id]));
  }

  private async edit(places: Place[]): Promise<Edit> {
    return new Edit(await this.rows.open(places));
  }

  private async commit(edit: Edit): Promise<ReadingChange> {
    await this.rows.save(edit.touched);
    return edit.change();
  }
}

/** The standing version comes last. */
const inOrder = (versions: Version[]): Version[] =>
  versions.sort(
    ({ entry: a }, { entry: b }) =>
      Number(stands(a)) - Number(stands(b)) || Date.parse(a.traits.recordedAt) - Date.parse(b.traits.recordedAt),
  );
