import type { Notification, Trigger } from '@carethread/contracts';
import type { Session } from './session';
import { Worklist } from './worklist';

/** Settling an input asks for the active triggers several times. Every view of one transaction has the same `owner`. */
const activeRows = new WeakMap<Session['owner'], { body: Uint8Array }[]>();

/** A subject's triggers and their firings. */
export class Triggers {
  /** The ids of the notifications that this transaction has made. */
  readonly notified: string[] = [];

  constructor(private readonly session: Session) {}

  /** Oldest first. */
  async list(status?: Trigger['status']): Promise<Trigger[]> {
    const { db, owner, cipher } = this.session;
    const all = db.selectFrom('triggers').select('body').where('subject_id', '=', owner.subject_id);
    const known = status === 'active' ? activeRows.get(owner) : undefined;
    const rows = known ?? (await (status ? all.where('status', '=', status) : all).orderBy('seq').execute());
    if (status === 'active') activeRows.set(owner, rows);
    return rows
      .map(({ body }) => cipher.open<Trigger>(body))
      .filter((trigger) => !this.session.veil?.screen.hides(trigger));
  }

  async save(trigger: Trigger): Promise<void> {
    const { db, owner, cipher } = this.session;
    activeRows.delete(owner);
    const state = {
      status: trigger.status,
      next_at: (trigger.status === 'active' && trigger.nextAt) || null,
      body: cipher.seal(trigger),
    };
    await db
      .insertInto('triggers')
      .values({ ...owner, id: trigger.id, ...state })
      .onConflict((conflict) => conflict.columns(['subject_id', 'id']).doUpdateSet(state))
      .execute();
  }

  /** False if this occurrence has fired before: the unique key, not the queue, makes a firing happen once. */
  async notify(occurrence: string, notification: Notification): Promise<boolean> {
    const { db, owner, cipher } = this.session;
    const inserted = await db
      .insertInto('notifications')
      .values({ ...owner, id: notification.id, occurrence, body: cipher.seal(notification) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    if (inserted.length > 0) this.notified.push(notification.id);
    return inserted.length > 0;
  }

  /** One, or all with the newest first. */
  async notifications(id?: string): Promise<Notification[]> {
    const { veil } = this.session;
    if (!veil) return this.stored(id);
    // What came of a hidden trigger, alert or notification is hidden too.
    const whole = { ...this.session, veil: undefined };
    const sources = [
      ...(await new Triggers(whole).list()),
      ...(await new Worklist(whole).latest()),
      ...(await this.stored()),
    ];
    const byId = new Map(sources.map((source) => [source.id, source]));
    const isHidden = (id: string | undefined): boolean => {
      const source = byId.get(id ?? '');
      if (!source) return false;
      const parents = 'firedAt' in source ? [source.triggerId, source.workItemId, source.corrects] : [];
      return veil.screen.hides(source) || parents.some(isHidden);
    };
    return (await this.stored(id)).flatMap((notification) =>
      isHidden(notification.id) ? (veil.masked({ ...notification, basedOn: undefined }) ?? []) : notification,
    );
  }

  private async stored(id?: string): Promise<Notification[]> {
    const { db, owner, cipher } = this.session;
    const all = db.selectFrom('notifications').select('body').where('subject_id', '=', owner.subject_id);
    const rows = await (id === undefined ? all : all.where('id', '=', id)).orderBy('seq', 'desc').execute();
    return rows.map(({ body }) => cipher.open<Notification>(body));
  }

  /** A trigger holds the words that asked for it, so it goes when they are forgotten. */
  async eraseAskedBy(statementIds: string[]): Promise<void> {
    const forgotten = new Set(statementIds);
    const doomed = (await this.list()).filter(({ asked }) => asked?.statementIds.some((id) => forgotten.has(id)));
    const { db, owner } = this.session;
    activeRows.delete(owner);
    for (const { id } of doomed)
      await db.deleteFrom('triggers').where('subject_id', '=', owner.subject_id).where('id', '=', id).execute();
  }

  /** A notification quotes the reading that caused it, so it goes when that is forgotten. */
  async eraseNotificationsCausedBy(ids: string[]): Promise<void> {
    const forgotten = new Set(ids);
    const doomed = (await this.notifications()).filter(({ causeIds }) => causeIds.some((id) => forgotten.has(id)));
    const { db, owner } = this.session;
    for (const { id } of doomed)
      await db.deleteFrom('notifications').where('subject_id', '=', owner.subject_id).where('id', '=', id).execute();
  }
}
