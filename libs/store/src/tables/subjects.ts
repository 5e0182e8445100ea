import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { offsetOf, pageWith, SPACE_MARK, TASK_MARK } from '@carethread/contracts';
import type { ErasureReceipt, Page, PageQuery, Permit, Requester, Subject } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { asTenant } from '../database/transactions';
import { receiptOf } from '../erasure/entry';
import { eraseSubject } from '../erasure/erase-subject';
import { NoSuchSubjectError } from '../errors';
import type { Departure } from '../spaces/spaces';
import type { MemoryCache } from './memory-cache';
import type { Session, SubjectRef } from './session';

/** Names a subject by the caller's id, as routes do. */
export interface SubjectName {
  tenantId: string;
  externalId: string;
  /** With it, a transaction sees only what the subject's terms give this requester. */
  reader?: Requester;
}

export type SubjectAddress = (SubjectRef & Pick<SubjectName, 'reader'>) | SubjectName;

/** Settings that say nothing of the status leave it as it was. */
function withStatus(settings: Subject, before: Subject): Subject {
  const { status = before.status } = settings;
  const changed = (status ?? 'active') !== (before.status ?? 'active');
  return { ...settings, status, statusSince: changed ? new Date().toISOString() : before.statusSince };
}

/** Begins the id of a subject that is still being read from an export. Like a space's, no caller can give it. */
export const ARRIVING_MARK = '\x1e';

export const isMarked = (mark: string) => sql<boolean>`starts_with(external_id, ${mark})`;

/** What erasing a subject does beyond its own rows. */
interface Leaving {
  depart(session: Session): Promise<Departure[]>;
  /** Called once departures are committed. */
  announce(): void;
}

export class Subjects {
  constructor(
    private readonly database: Database,
    private readonly master: Cipher,
    private readonly cache: MemoryCache,
    private readonly leaving: Leaving,
  ) {}

  /** Creates the subject, with a key of its own, or replaces its settings. Returns what is then stored. */
  put(tenantId: string, subject: Subject): Promise<Subject> {
    return asTenant(this.database, tenantId, async (db) => {
      const { cipher, wrapped } = this.master.newKey();
      const inserted = await db
        .insertInto('subjects')
        .values({
          id: randomUUID(),
          tenant_id: tenantId,
          external_id: subject.id,
          wrapped_key: wrapped,
          settings: cipher.seal(subject),
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .execute();
      if (inserted.length > 0) return subject;
      const session = await this.sessionOf(db, { tenantId, externalId: subject.id }, 'lock');
      const stored = withStatus(subject, session.subject);
      await db
        .updateTable('subjects')
        .set({ settings: session.cipher.seal(stored) })
        .where('id', '=', session.owner.subject_id)
        .execute();
      return stored;
    });
  }

  page(
    tenantId: string,
    query: PageQuery,
    only?: string[],
    of: 'subjects' | 'spaces' = 'subjects',
  ): Promise<Page<Subject>> {
    return asTenant(this.database, tenantId, async (db) => {
      const all = db
        .selectFrom('subjects')
        .where('tenant_id', '=', tenantId)
        .where(isMarked(SPACE_MARK), '=', of === 'spaces')
        .where(isMarked(TASK_MARK), '=', false)
        .where(isMarked(ARRIVING_MARK), '=', false);
      const visible = only ? all.where('external_id', 'in', only) : all;
      const { total } = await visible.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
      const rows = await visible
        .select(['wrapped_key', 'settings'])
        .orderBy('external_id')
        .offset(offsetOf(query))
        .limit(query.limit)
        .execute();
      return pageWith(
        rows.map((row) => this.master.unwrap(row.wrapped_key).open<Subject>(row.settings)),
        total,
        query,
      );
    });
  }

  /** Pages by id, so that subjects who come and go meanwhile cause none to be skipped. Spaces are among them. */
  async *all(tenantId: string, pageSize: number): AsyncGenerator<Subject> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const from: string = after;
      const rows = await asTenant(this.database, tenantId, (db) =>
        db
          .selectFrom('subjects')
          .select(['external_id', 'wrapped_key', 'settings'])
          .where('tenant_id', '=', tenantId)
          .where('external_id', '>', from)
          .where(isMarked(TASK_MARK), '=', false)
          .where(isMarked(ARRIVING_MARK), '=', false)
          .orderBy('external_id')
          .limit(pageSize)
          .execute(),
      );
      for (const row of rows) yield this.master.unwrap(row.wrapped_key).open<Subject>(row.settings);
      after = rows.at(-1)?.external_id;
    }
  }

  /**
   * Deletes the subject's key and every row. Events still in flight name an id that no later subject can have.
   * What it wrote in spaces is queued for erasure there, and `awaitDeparture` may wait for each. Throws `LegalHoldError`.
   */
  async erase(address: SubjectAddress, awaitDeparture?: (one: Departure) => Promise<unknown>): Promise<ErasureReceipt> {
    const { entry, departures } = await asTenant(this.database, address.tenantId, async (db) => {
      const session = await this.sessionOf(db, address, 'lock');
      return { departures: await this.leaving.depart(session), entry: await eraseSubject(session) };
    });
    this.cache.drop(entry.subjectId);
    if (departures.length > 0) this.leaving.announce();
    // The subject is gone whatever becomes of these, so the caller gets the receipt.
    await Promise.allSettled(departures.map((one) => awaitDeparture?.(one) ?? Promise.resolve()));
    return receiptOf(entry, this.master);
  }

  /** The lock puts all changes to one subject in a row. */
  async sessionOf(db: Database, address: SubjectAddress, mode: 'read' | 'lock'): Promise<Session> {
    const all = db
      .selectFrom('subjects')
      .select(['id', 'wrapped_key', 'settings', 'memory_seq', 'memory_epoch', 'terms', 'has_grants', 'digest_key'])
      .select(sql<boolean | null>`(select opt_in from consent_settings)`.as('opt_in'))
      .where('tenant_id', '=', address.tenantId);
    const one =
      'subjectId' in address
        ? all.where('id', '=', address.subjectId)
        : all.where('external_id', '=', address.externalId);
    const row = await (mode === 'lock' ? one.forNoKeyUpdate() : one).executeTakeFirst();
    if (!row) throw new NoSuchSubjectError();
    const own = this.master.unwrap(row.wrapped_key);
    const cipher = row.digest_key ? own.withDigestKey(own.decrypt(row.digest_key)) : own;
    const subject = cipher.open<Subject>(row.settings);
    return {
      db,
      cipher,
      master: this.master,
      owner: { tenant_id: address.tenantId, subject_id: row.id },
      subject,
      terms: { subject, permits: row.terms ? cipher.open<Permit[]>(row.terms) : [], optIn: row.opt_in ?? false },
      memoryVersion: { seq: row.memory_seq, epoch: row.memory_epoch },
      hasGrants: row.has_grants,
      beside: (name, otherMode) => this.sessionOf(db, name, otherMode),
    };
  }
}
