import { randomUUID } from 'node:crypto';
import type { Permit } from '@carethread/contracts';
import { narrowingsOf, standingPermits } from '@carethread/memory';
import type { Session } from '../tables/session';
import { unlearnSubject } from '../tasks/unlearn';

/** A subject's consents, grants and emergency accesses, with their history. Every write needs the subject's lock. */
export class Permits {
  constructor(private readonly session: Session) {}

  /** As the transaction found them. */
  get standing(): readonly Permit[] {
    return this.session.terms.permits;
  }

  /** Adds whatever the other record's consents keep back and these do not. */
  async narrowTo(other: readonly Permit[]): Promise<void> {
    const at = new Date().toISOString();
    for (const decision of narrowingsOf(this.session.terms, other, at))
      await this.add({ id: randomUUID(), kind: 'consent', ...decision, at, by: { role: 'service' } });
  }

  /** Oldest first. */
  async all(): Promise<Permit[]> {
    const { db, owner, cipher } = this.session;
    const rows = await db
      .selectFrom('permits')
      .select('body')
      .where('subject_id', '=', owner.subject_id)
      .orderBy('seq')
      .execute();
    return rows.map(({ body }) => cipher.open<Permit>(body));
  }

  /** One whose id is known replaces that one, and keeps its place in the history. */
  async add(permit: Permit): Promise<void> {
    const { db, owner, cipher, memoryVersion } = this.session;
    const body = cipher.seal(permit);
    await db
      .insertInto('permits')
      .values({ ...owner, id: permit.id, body })
      .onConflict((conflict) => conflict.columns(['subject_id', 'id']).doUpdateSet({ body }))
      .execute();

    const standing = standingPermits(await this.all(), new Date().toISOString());
    const grantees = standing.flatMap((one) => (one.kind === 'grant' ? one.principal : []));
    // To the out topic, a consent is a change to memory: it is told what it has gained and lost.
    if (permit.kind === 'consent') memoryVersion.seq += 1;
    // Research follows care until it has a decision of its own.
    if (permit.kind === 'consent' && ['research', 'care'].includes(permit.purpose))
      await unlearnSubject(db, owner.subject_id);
    await db
      .updateTable('subjects')
      .set({
        terms: cipher.seal(standing),
        grantees: grantees.length > 0 ? grantees : null,
        memory_seq: memoryVersion.seq,
      })
      .where('id', '=', owner.subject_id)
      .execute();
  }
}
