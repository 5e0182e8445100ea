import { sql } from 'kysely';
import type { ExportedReading, ExportItems } from '@carethread/contracts';
import { DayRows } from '../series/day-rows';
import { CALLER, entryMaker, idOf, placeOf, tagOf } from '../series/entry';
import type { Entry, Place } from '../series/entry';
import { ReadingIds } from '../series/reading-ids';
import type { Named } from '../series/reading-ids';
import type { Session } from '../tables/session';

function entryOf(reading: ExportedReading, importIdOf: (name: string) => string): Entry {
  const { importIds = [], alsoSent, retracted, voidedBy = [CALLER], refs, amended, reason } = reading;
  const entry = entryMaker(CALLER, reading.recordedAt)(reading);
  const ids = (names: string[]) => names.map((name) => (name === CALLER ? name : importIdOf(name)));
  entry.traits = {
    ...entry.traits,
    by: ids(alsoSent || importIds.length === 0 ? [...importIds, CALLER] : importIds),
    voidedBy: retracted ? ids(voidedBy.length > 0 ? voidedBy : [CALLER]) : undefined,
    ...{ refs, amended, reason },
  };
  return entry;
}

/** Adds the readings to their days as they are, with no search for repeats. Returns where their refs are. */
export async function addReadings(
  session: Session,
  readings: ExportedReading[],
  importIdOf: (name: string) => string,
): Promise<(Place & { ref: string })[]> {
  const rows = new DayRows(session);
  const days = new Map<string, Place & { tag: string; entries: Entry[] }>();
  const named: Named[] = [];
  const refs: (Place & { ref: string })[] = [];
  for (const reading of readings) {
    const place = placeOf(reading);
    const key = `${place.day} ${place.metric}`;
    const day = days.get(key) ?? { ...place, tag: tagOf(place.metric), entries: [] };
    const entry = entryOf(reading, importIdOf);
    // An id that the store made says where its reading is, and is kept as its number alone.
    const number = Number(/\.(\d{1,9})$/.exec(reading.id)?.[1]);
    if (number >= 0 && idOf({ ...entry, key: number }, day.tag) === reading.id) entry.key = number;
    else named.push({ id: reading.id, ...place });
    for (const ref of reading.refs ?? []) refs.push({ ref, ...place });
    days.set(key, day).get(key)?.entries.push(entry);
  }
  const open = await rows.open(days.values());
  for (const day of days.values()) open.at(day, open.at(day).entries().concat(day.entries));
  await rows.save(open.all());
  await new ReadingIds(session).register(named);
  return refs;
}

/** These replace what `addReadings` worked out, which is all that a document without them gets. */
export async function addReadingIds({ db, owner }: Session, items: ExportItems['readingIds'][]): Promise<void> {
  const distinct = [
    ...new Map(items.map(({ id, digest, metric, days }) => [id, { id, digest, metric, days }])).values(),
  ];
  await sql`insert into reading_ids (tenant_id, subject_id, id, digest, metric, days)
    select ${owner.tenant_id}::uuid, ${owner.subject_id}::uuid, id, digest, metric, days
    from json_to_recordset(${JSON.stringify(distinct)}::text::json) as t (id text, digest text, metric text, days int[])
    on conflict (subject_id, id) do update set digest = excluded.digest, metric = excluded.metric, days = excluded.days`.execute(
    db,
  );
}
