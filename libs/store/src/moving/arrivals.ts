import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { ExportPart } from '@carethread/contracts';
import type { Database } from '../database/database';
import { asTenant, tenantIds } from '../database/transactions';
import type { SubjectScope } from '../subject-scope';
import type { Session } from '../tables/session';
import { ARRIVING_MARK, isMarked } from '../tables/subjects';
import type { SubjectName, Subjects } from '../tables/subjects';
import { Arrival } from './arrival';
import { InvalidExportError, repeatIn, SubjectExistsError } from './errors';
import { CARRIED_TABLES } from './tables';

const PARTS = new Map(Object.entries(CARRIED_TABLES));

function explained(error: unknown): unknown {
  const table = repeatIn(error);
  if (table === 'subjects') return new SubjectExistsError();
  return table === undefined
    ? error
    : new InvalidExportError(`${PARTS.get(table) ?? 'a list'}: two items have the same id`);
}

/**
 * Creates subjects from exports. One transaction would stall the embedded database for as long as the upload lasts, so the
 * rows gather under an id that no caller can give, and a last transaction renames it.
 */
export class Arrivals {
  constructor(
    private readonly database: Database,
    private readonly subjects: Subjects,
    private readonly scopeOf: (session: Session) => SubjectScope,
    private readonly announce: () => void,
  ) {}

  /** All or nothing. Throws `SubjectExistsError`, `InvalidExportError`, or whatever the parts do. */
  async receive({ tenantId, externalId }: SubjectName, parts: AsyncIterable<ExportPart>) {
    const taken = await asTenant(this.database, tenantId, (db) =>
      db.selectFrom('subjects').select('id').where('external_id', '=', externalId).executeTakeFirst(),
    );
    if (taken) throw new SubjectExistsError();
    const hidden = { tenantId, externalId: ARRIVING_MARK + randomUUID() };
    const step = <T>(use: (session: Session) => Promise<T>) =>
      asTenant(this.database, tenantId, async (db) => use(await this.subjects.sessionOf(db, hidden, 'lock')));
    await this.subjects.put(tenantId, { id: hidden.externalId, kind: 'agent', timeZone: 'UTC', locale: 'en' });
    try {
      const arrival = new Arrival();
      for await (const part of parts) await step((session) => arrival.take(session, part));
      const result = await step((session) => arrival.complete(session, this.scopeOf(session), externalId));
      this.announce();
      return result;
    } catch (error) {
      await asTenant(this.database, tenantId, (db) =>
        db.deleteFrom('subjects').where('external_id', '=', hidden.externalId).execute(),
      );
      throw explained(error);
    }
  }

  /** Deletes what a crash left half received. */
  async prune(): Promise<void> {
    for (const tenantId of await tenantIds(this.database)) {
      await asTenant(this.database, tenantId, (db) =>
        db
          .deleteFrom('subjects')
          .where(isMarked(ARRIVING_MARK))
          .where('created_at', '<', sql<Date>`now() - interval '6 hours'`)
          .execute(),
      );
    }
  }
}
