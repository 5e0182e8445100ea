import { mayReread } from '@carethread/contracts';
import type { Clearance, Instant, RecallVerdict } from '@carethread/contracts';
import { withTheNext } from '../database/statements';
import type { Session } from './session';

export interface RecallAudit {
  id: string;
  at: Instant;
  verdicts: RecallVerdict[];
  /** Redacted. Absent for a message that was not to be remembered, and after a "forget". */
  query?: string;
  /** What it was made under, for a restricted caller. */
  clearance?: Clearance;
}

/** Why each recall let in what it did. */
export class Recalls {
  constructor(private readonly session: Session) {}

  async record({ query, ...audit }: RecallAudit): Promise<void> {
    const { db, owner, cipher } = this.session;
    await db
      .insertInto('recalls')
      .values({
        ...owner,
        id: audit.id,
        body: cipher.seal(audit),
        query: query === undefined ? null : cipher.seal(query),
      })
      .modifyEnd(withTheNext)
      .execute();
  }

  /** One audit, or all of them. A restricted caller gets only its own. */
  async read(id?: string): Promise<(RecallAudit & { recordedAt: Instant })[]> {
    const { db, owner, cipher } = this.session;
    const all = db
      .selectFrom('recalls')
      .select(['body', 'query', 'recorded_at'])
      .where('subject_id', '=', owner.subject_id);
    const rows = await (id === undefined ? all : all.where('id', '=', id)).orderBy('recorded_at').execute();
    const audits = rows.map((row) => ({
      ...cipher.open<RecallAudit>(row.body),
      query: row.query ? cipher.open<string>(row.query) : undefined,
      recordedAt: row.recorded_at.toISOString(),
    }));
    const { veil } = this.session;
    if (!veil) return audits;
    return audits
      .filter(({ clearance }) => mayReread(clearance, veil.clearance))
      .map((audit) => ({ ...audit, verdicts: audit.verdicts.filter(({ id }) => !veil.screen.hidesId(id)) }));
  }

  async wipeQueries(): Promise<void> {
    const { db, owner } = this.session;
    await db
      .updateTable('recalls')
      .set({ query: null })
      .where('subject_id', '=', owner.subject_id)
      .where('query', 'is not', null)
      .execute();
  }
}
