import { randomUUID } from 'node:crypto';
import { isActive, MOST_SPACES_PER_SUBJECT, SPACE_MARK, spaceNameOf, subjectIdOfSpace } from '@carethread/contracts';
import type { Instant, SpaceGrant, SpaceGrantBody } from '@carethread/contracts';
import type { GrantedMemories } from '@carethread/memory';
import { unlessSubjectIsGone } from '../errors';
import type { SubjectScope } from '../subject-scope';
import type { Session, SubjectRef } from '../tables/session';
import { wipeQuotations } from './quotations';

export class TooManySpacesError extends Error {
  override message = `a subject may have grants to at most ${MOST_SPACES_PER_SUBJECT} spaces`;
}

/** The input that erases from one space what an erased subject wrote there. */
export interface Departure {
  ref: SubjectRef;
  id: string;
}

const nameIn = (externalId: string) => externalId.slice(SPACE_MARK.length);

/** A subject's grants, or a space's. A transaction that needs both locks takes the subject's first. */
export class Spaces {
  constructor(
    private readonly session: Session,
    private readonly scopeOf: (session: Session) => SubjectScope,
  ) {}

  /** The space in this same transaction, whatever the subject's grants. Undefined if there is none. */
  async open(name: string, mode: 'read' | 'lock'): Promise<SubjectScope | undefined> {
    const address = { tenantId: this.session.owner.tenant_id, externalId: subjectIdOfSpace(name) };
    try {
      return this.scopeOf(await this.session.beside(address, mode));
    } catch (error) {
      return unlessSubjectIsGone(error);
    }
  }

  /** The space with as much left out as this transaction leaves out of the subject's own memory. */
  async view(name: string): Promise<SubjectScope | undefined> {
    return (await this.open(name, 'read'))?.within(this.session.veil?.clearance);
  }

  /** The memories of every space that the subject may read now. Without a grant it costs no query. */
  async readable(): Promise<GrantedMemories[]> {
    const granted: GrantedMemories[] = [];
    for (const { space: name, read } of await this.grants()) {
      const space = read && isActive(this.session.subject) ? await this.view(name) : undefined;
      if (space) granted.push({ name, set: (await space.memories.load()).set });
    }
    return granted;
  }

  async grants(): Promise<SpaceGrant[]> {
    const { subject, hasGrants } = this.session;
    const rows = hasGrants ? await this.standing('subject_id', 'space_id') : [];
    return rows.map(({ other, ...rights }) => ({ space: nameIn(other), subject: subject.id, ...rights }));
  }

  /** Of a space. */
  async members(): Promise<SpaceGrant[]> {
    const space = nameIn(this.session.subject.id);
    return (await this.standing('space_id', 'subject_id')).map(({ other, ...rights }) => ({
      space,
      subject: other,
      ...rights,
    }));
  }

  /** Of a space, under its lock, which a revocation takes too. Undefined unless that subject may write there. */
  async admitWriter(writerId: string, now: Instant): Promise<{ readUntil?: Instant } | undefined> {
    const { db, owner } = this.session;
    const row = await db
      .selectFrom('space_grants')
      .select(['can_read', 'read_until'])
      .where((eb) => eb.and({ subject_id: writerId, space_id: owner.subject_id, can_write: true }))
      .executeTakeFirst();
    return row && { readUntil: row.can_read ? now : row.read_until?.toISOString() };
  }

  /** Needs the subject's lock. Neither right is a revocation. False if there is no such space. */
  async grant(name: string, { read, write }: SpaceGrantBody): Promise<boolean> {
    const { db, owner } = this.session;
    const space = await this.open(name, 'lock');
    if (!space) return false;
    const others = (await this.grants()).filter((grant) => grant.space !== name);
    if ((read || write) && others.length >= MOST_SPACES_PER_SUBJECT) throw new TooManySpacesError();

    const key = { subject_id: owner.subject_id, space_id: space.ref.subjectId };
    const before = await db
      .selectFrom('space_grants')
      .selectAll()
      .where((eb) => eb.and(key))
      .executeTakeFirst();
    const readingEnds = before?.can_read === true && !read;
    const state = {
      can_read: read,
      can_write: write,
      ever_wrote: write || before?.ever_wrote === true,
      ...(readingEnds && { read_until: new Date().toISOString() }),
    };
    await db
      .insertInto('space_grants')
      .values({ ...owner, ...key, ...state })
      .onConflict((conflict) => conflict.columns(['subject_id', 'space_id']).doUpdateSet(state))
      .execute();
    await db.updateTable('subjects').set({ has_grants: true }).where('id', '=', owner.subject_id).execute();
    if (readingEnds) await wipeQuotations(db, name, owner.subject_id);
    return true;
  }

  /** Ahead of an erasure, in its transaction: a writer's words are to leave each space, and a space's its readers. */
  async depart(): Promise<Departure[]> {
    const { db, owner, subject, hasGrants } = this.session;
    const ownName = spaceNameOf(subject);
    if (ownName !== undefined) await wipeQuotations(db, ownName);
    if (!hasGrants) return [];
    const written = await db
      .selectFrom('space_grants')
      .innerJoin('subjects', 'subjects.id', 'space_id')
      .select('external_id')
      .where((eb) => eb.and({ subject_id: owner.subject_id, ever_wrote: true }))
      .orderBy('external_id')
      .execute();
    const departures: Departure[] = [];
    for (const { external_id } of written) {
      const [space, id] = [await this.open(nameIn(external_id), 'lock'), randomUUID()];
      if (!space) continue;
      await space.inputs.discardFailed(
        ({ request }) =>
          request.kind === 'memories' && request.utterances.some((one) => one.contribution?.writer === subject.id),
      );
      await space.inputs.enqueue(id, {
        request: { kind: 'departure', writer: subject.id, backfill: true },
        outcome: {},
      });
      departures.push({ ref: space.ref, id });
    }
    return departures;
  }

  private standing(own: 'subject_id' | 'space_id', other: 'subject_id' | 'space_id') {
    return this.session.db
      .selectFrom('space_grants')
      .innerJoin('subjects', 'subjects.id', other)
      .select(['external_id as other', 'can_read as read', 'can_write as write'])
      .where(own, '=', this.session.owner.subject_id)
      .where((eb) => eb('can_read', '=', true).or('can_write', '=', true))
      .orderBy('external_id')
      .execute();
  }
}
