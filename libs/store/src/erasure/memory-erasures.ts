import { sql } from 'kysely';
import type { ErasureReceipt, Instant } from '@carethread/contracts';
import { dayOf } from '../series/entry';
import type { Session } from '../tables/session';
import { eraseCases } from '../tasks/unlearn';
import { keepEntry, newEntry, receiptOf, subjectDigestOf } from './entry';
import type { ErasureEntry } from './entry';

/** Erasures within a subject that stays. */
export class MemoryErasures {
  constructor(private readonly session: Session) {}

  async record(details: Pick<ErasureEntry, 'cause' | 'counts' | 'erased'>): Promise<ErasureReceipt> {
    const { db, owner, master, subject } = this.session;
    const entry = newEntry({
      ...details,
      scope: 'memory',
      tenantId: owner.tenant_id,
      subjectId: owner.subject_id,
      subjectDigest: subjectDigestOf(master, owner.tenant_id, subject.id),
    });
    await keepEntry(db, entry);
    return receiptOf(entry, master);
  }

  /** Drops the cases that have these ids, with what was learned from them, and returns how many there were. */
  dropCases(ids: string[]): Promise<number> {
    return eraseCases(this.session.db, this.session.owner.subject_id, ids);
  }

  /** Drops the readings of the whole days before an instant, and returns how many. */
  async dropReadingsBefore(before: Instant): Promise<number> {
    const { db, owner } = this.session;
    const mine = ['subject_id', '=', owner.subject_id] as const;
    const day = dayOf(Date.parse(before));
    const days = await db
      .deleteFrom('series_days')
      .where(...mine)
      .where('day', '<', day)
      .returning('count')
      .execute();
    await db
      .deleteFrom('reading_refs')
      .where(...mine)
      .where('day', '<', day)
      .execute();
    await db
      .deleteFrom('reading_ids')
      .where(...mine)
      .where(sql<boolean>`${day}::int > all (days)`)
      .execute();
    return days.reduce((sum, { count }) => sum + count, 0);
  }

  /** Drops the stored replies, recall audits and notifications of before an instant, and returns how many. */
  async dropTracesBefore(before: Instant): Promise<number> {
    const { db, owner, cipher } = this.session;
    const mine = ['subject_id', '=', owner.subject_id] as const;
    const replies = await db
      .updateTable('inputs')
      .set({ outcome: null })
      .where(...mine)
      .where('received_at', '<', new Date(before))
      .where('outcome', 'is not', null)
      .returning('id')
      .execute();
    const audits = await db
      .deleteFrom('recalls')
      .where(...mine)
      .where('recorded_at', '<', new Date(before))
      .returning('id')
      .execute();
    const notifications = await db
      .selectFrom('notifications')
      .select(['id', 'body'])
      .where(...mine)
      .execute();
    const old = notifications.filter(({ body }) => cipher.open<{ firedAt: Instant }>(body).firedAt < before);
    await db
      .deleteFrom('notifications')
      .where(...mine)
      .where((eb) => eb('id', '=', eb.fn.any(eb.val(old.map(({ id }) => id)))))
      .execute();
    return replies.length + audits.length + old.length;
  }
}
