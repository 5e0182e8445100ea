import type { Identifier } from '@carethread/formats';
import { batchesOf } from '../tables/session';
import type { Session } from '../tables/session';

/** Whom a subject's imports were about. Both parts of each identifier are keyed digests. */
export class Identities {
  constructor(private readonly session: Session) {}

  /** What a subject or a caregiver sent is held against their own later files, and never against the clinic's. */
  all(forClinic: boolean): Promise<Identifier[]> {
    const { db, owner } = this.session;
    return db
      .selectFrom('import_identities')
      .select(['authority', 'value'])
      .distinct()
      .$if(forClinic, (query) => query.where('by_clinic', '=', true))
      .where('subject_id', '=', owner.subject_id)
      .execute();
  }

  async add(importId: string, digests: Identifier[], by_clinic: boolean): Promise<void> {
    const { db, owner } = this.session;
    for (const batch of batchesOf(digests)) {
      await db
        .insertInto('import_identities')
        .values(batch.map(({ authority, value }) => ({ ...owner, import_id: importId, authority, value, by_clinic })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }

  async drop(importId: string): Promise<void> {
    await this.session.db.deleteFrom('import_identities').where('import_id', '=', importId).execute();
  }

  /** Replaces the identifiers in the subject's own settings. */
  async declare(identifiers: Identifier[]): Promise<void> {
    const { db, owner, cipher, subject } = this.session;
    await db
      .updateTable('subjects')
      .set({ settings: cipher.seal({ ...subject, identifiers }) })
      .where('id', '=', owner.subject_id)
      .execute();
  }
}
