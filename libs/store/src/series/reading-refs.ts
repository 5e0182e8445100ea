import { batchesOf } from '../tables/session';
import type { Session } from '../tables/session';
import type { Place } from './entry';

/** The ref itself, and each whole that it is a part of. */
const wholesOf = (ref: string): string[] =>
  ref.split('#').map((_, index, parts) => parts.slice(0, index + 1).join('#'));

/** The days that may hold a source's own identity for a result. It could name the patient, so only its digest is kept. */
export class ReadingRefs {
  constructor(private readonly session: Session) {}

  async placesOf(refs: string[]): Promise<Map<string, Place[]>> {
    const { db, owner, cipher } = this.session;
    const places = new Map(refs.map((ref): [string, Place[]] => [ref, []]));
    if (refs.length === 0) return places;
    const digestOf = cipher.digester();
    const byDigest = new Map([...places].map(([ref, own]) => [digestOf(ref), own]));
    const rows = await db
      .selectFrom('reading_refs')
      .select(['ref', 'metric', 'day'])
      .where('subject_id', '=', owner.subject_id)
      .where((eb) => eb('ref', '=', eb.fn.any(eb.val([...byDigest.keys()]))))
      .execute();
    for (const { ref, ...place } of rows) byDigest.get(ref)?.push(place);
    return places;
  }

  async note(placed: (Place & { ref: string })[]): Promise<void> {
    const { db, owner, cipher } = this.session;
    const digestOf = cipher.digester();
    const rows = placed.flatMap(({ ref, metric, day }) =>
      wholesOf(ref).map((whole) => ({ ...owner, ref: digestOf(whole), metric, day })),
    );
    for (const batch of batchesOf(rows)) {
      await db
        .insertInto('reading_refs')
        .values(batch)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}
