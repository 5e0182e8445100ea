import { offsetOf, pageWith, rankOf } from '@carethread/contracts';
import type { Instant, Page, WorkItem, WorklistQuery } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import type { Session } from './session';

/** One subject's alerts and reviews. */
export class Worklist {
  constructor(private readonly session: Session) {}

  /** False if this occurrence has been put on the list before. */
  async add(occurrence: string, item: WorkItem): Promise<boolean> {
    const { db, owner } = this.session;
    const inserted = await db
      .insertInto('worklist')
      .values({ ...owner, id: item.id, occurrence, ...this.stateOf(item) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    return inserted.length > 0;
  }

  async save(shown: WorkItem): Promise<void> {
    const { db, owner } = this.session;
    const item = await this.unmasked(shown);
    await db
      .updateTable('worklist')
      .set(this.stateOf(item))
      .where('subject_id', '=', owner.subject_id)
      .where('id', '=', item.id)
      .execute();
  }

  async get(id: string): Promise<WorkItem | undefined> {
    return (await this.itemsOf(this.rows().where('id', '=', id)))[0];
  }

  /** Newest first. */
  latest(count?: number): Promise<WorkItem[]> {
    return this.itemsOf(count === undefined ? this.rows() : this.rows().limit(count));
  }

  overdue(now: Instant): Promise<WorkItem[]> {
    return this.itemsOf(this.rows().where('next_at', '<=', new Date(now)));
  }

  async erase(id: string): Promise<void> {
    const { db, owner } = this.session;
    await db.deleteFrom('worklist').where('subject_id', '=', owner.subject_id).where('id', '=', id).execute();
  }

  /** An alert that was answered without being read keeps its words. */
  private async unmasked(item: WorkItem): Promise<WorkItem> {
    const { veil } = this.session;
    const stored = veil && (await new Worklist({ ...this.session, veil: undefined }).get(item.id));
    return stored ? { ...stored, ...item, text: stored.text, causeIds: stored.causeIds } : item;
  }

  private stateOf(item: WorkItem) {
    const { status, assignee = null, escalateAt = null, escalations, urgency } = item;
    return {
      status,
      assignee,
      escalations,
      rank: rankOf(urgency),
      next_at: escalateAt,
      body: this.session.cipher.seal(item),
    };
  }

  private async itemsOf(query: ReturnType<Worklist['rows']>): Promise<WorkItem[]> {
    const { cipher, veil } = this.session;
    const items = (await query.execute()).map(({ body }) => cipher.open<WorkItem>(body));
    return veil ? items.flatMap((item) => veil.workItem(item) ?? []) : items;
  }

  private rows() {
    return this.session.db
      .selectFrom('worklist')
      .select('body')
      .where('subject_id', '=', this.session.owner.subject_id)
      .orderBy('seq', 'desc');
  }
}

/** The tenant's list: the most urgent first, then the most escalated, then the longest waiting. */
export async function worklistPage(
  db: Database,
  master: Cipher,
  query: WorklistQuery,
  only?: string[],
  standIns: ReadonlyMap<string, WorkItem | undefined> = new Map(),
): Promise<Page<WorkItem & { subject: string }>> {
  const { status, assignee } = query;
  let rows = db
    .selectFrom('worklist')
    .innerJoin('subjects', 'subjects.id', 'worklist.subject_id')
    .where('status', status === 'unresolved' ? '<>' : '=', status === 'unresolved' ? 'resolved' : status);
  if (assignee !== undefined) rows = rows.where('assignee', '=', assignee);
  if (only) rows = rows.where('external_id', 'in', only);
  const hidden = [...standIns].flatMap(([id, standIn]) => (standIn ? [] : id));
  if (hidden.length > 0) rows = rows.where((eb) => eb.not(eb('worklist.id', '=', eb.fn.any(eb.val(hidden)))));
  const { total } = await rows.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const page = await rows
    .select(['worklist.id', 'external_id', 'wrapped_key', 'body'])
    .orderBy('rank', 'desc')
    .orderBy('escalations', 'desc')
    .orderBy('seq')
    .offset(offsetOf(query))
    .limit(query.limit)
    .execute();
  const items = page.map((row) => ({
    ...(standIns.get(row.id) ?? master.unwrap(row.wrapped_key).open<WorkItem>(row.body)),
    subject: row.external_id,
  }));
  return pageWith(items, total, query);
}
