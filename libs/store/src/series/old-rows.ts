// The first release kept a row for each reading. They are encrypted, so SQL alone cannot pack them.
import { sql } from 'kysely';
import type { Observation } from '@carethread/contracts';
import type { Database } from '../database/database';
import { asSystem, asTenant } from '../database/transactions';
import { StoreSetupError } from '../errors';
import type { Session, SubjectRef } from '../tables/session';
import type { Subjects } from '../tables/subjects';
import { DayRows } from './day-rows';
import { Edit } from './edit';
import { CALLER, entryMaker, mark, placeOf } from './entry';
import { ReadingIds } from './reading-ids';

const ROWS_PER_TRANSACTION = 5000;

const nextSubject = (database: Database): Promise<SubjectRef | undefined> =>
  asSystem(database, (db) =>
    db
      .selectFrom('observations')
      .select(['tenant_id as tenantId', 'subject_id as subjectId'])
      .limit(1)
      .executeTakeFirst(),
  );

/** So that an id which was used before is still refused with another body. */
async function moveClaims({ db, owner }: Session): Promise<void> {
  await sql`with moved as (
      delete from caller_ids where subject_id = ${owner.subject_id} and namespace = 'observation' returning id, digest)
    insert into reading_ids (tenant_id, subject_id, id, digest, days)
    select ${owner.tenant_id}::uuid, ${owner.subject_id}::uuid, id, digest, '{}' from moved
    on conflict (subject_id, id) do update set digest = excluded.digest`.execute(db);
}

/** False when the subject has none left. */
async function packSome(session: Session): Promise<boolean> {
  const { db, owner, cipher } = session;
  const old = await db
    .selectFrom('observations')
    .select(['id', 'body', 'retracted', 'recorded_at'])
    .where('subject_id', '=', owner.subject_id)
    .orderBy('metric')
    .orderBy('effective_at')
    .orderBy('seq')
    .limit(ROWS_PER_TRANSACTION)
    .execute();
  const readings = old.map((row) => ({ ...row, reading: cipher.open<Observation>(row.body) }));
  const named = readings.map(({ id, reading }) => ({ id, ...placeOf(reading) }));
  const rows = new DayRows(session);
  const edit = new Edit(await rows.open(named));
  await new ReadingIds(session).register(named);
  for (const { reading, retracted, recorded_at } of readings) {
    const entry = entryMaker(CALLER, recorded_at.toISOString())(reading);
    if (retracted) mark(entry, 'voidedBy', CALLER);
    edit.add(edit.days.at(placeOf(reading)), entry);
  }
  await rows.save(edit.touched);
  await db
    .deleteFrom('observations')
    .where('subject_id', '=', owner.subject_id)
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(old.map(({ id }) => id)))))
    .execute();
  const more = old.length === ROWS_PER_TRANSACTION;
  if (!more) await moveClaims(session);
  return more;
}

/** Each step is a transaction, so one that was cut short goes on where it stopped. */
export async function packOldRows(database: Database, subjects: Subjects): Promise<void> {
  for (let next = await nextSubject(database); next; next = await nextSubject(database)) {
    const ref = next;
    while (await asTenant(database, ref.tenantId, async (db) => packSome(await subjects.sessionOf(db, ref, 'lock'))));
  }
}

export async function verifyPacked(database: Database): Promise<void> {
  if (await nextSubject(database))
    throw new StoreSetupError('some readings are not migrated yet: run `node dist/standalone/main.js migrate`');
}
