import type { LegalHoldList } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';

export class LegalHoldError extends Error {}

/** The hold on one subject, or without a subject the hold on the whole tenant. */
export class LegalHolds {
  constructor(
    private readonly db: Database,
    private readonly master: Cipher,
    private readonly tenantId: string,
    private readonly subjectId?: string,
  ) {}

  async place(reason: string): Promise<void> {
    const sealed = this.master.seal(reason);
    await this.db
      .insertInto('legal_holds')
      .values({ tenant_id: this.tenantId, subject_id: this.subjectId ?? null, reason: sealed })
      .onConflict((conflict) => conflict.columns(['tenant_id', 'subject_id']).doUpdateSet({ reason: sealed }))
      .execute();
  }

  async release(): Promise<void> {
    await this.db
      .deleteFrom('legal_holds')
      .where('tenant_id', '=', this.tenantId)
      .where('subject_id', 'is not distinct from', this.subjectId ?? null)
      .execute();
  }

  async list(): Promise<LegalHoldList> {
    const holds = (await this.rows()).map(({ subject_id, reason, placed_at }) => ({
      scope: subject_id ? ('subject' as const) : ('tenant' as const),
      reason: this.master.open<string>(reason),
      placedAt: placed_at.toISOString(),
    }));
    return { held: holds.length > 0, holds };
  }

  async requireNone(): Promise<void> {
    const [hold] = await this.rows();
    if (!hold) return;
    const { subject_id: id, placed_at: placedAt } = hold;
    const held = id === null ? 'the tenant' : id === this.subjectId ? 'the subject' : "one of the space's writers";
    throw new LegalHoldError(
      `nothing was erased: ${held} has been under a legal hold since ${placedAt.toISOString().slice(0, 10)}`,
    );
  }

  /** For a task: deleting it would destroy the cases that name a subject. */
  async requireNoneOnCases(): Promise<void> {
    const named = this.db
      .selectFrom('cases')
      .select('cases.subject_id')
      .where('task_id', '=', this.subjectId ?? null);
    if (await this.db.selectFrom('legal_holds').select('placed_at').where('subject_id', 'in', named).executeTakeFirst())
      throw new LegalHoldError("nothing was erased: the subject of one of the task's cases is under a legal hold");
  }

  /** A subject is held by its own hold and by its tenant's, and a space by that of anyone who could write in it. */
  private rows() {
    const id = this.subjectId ?? null;
    const writers = this.db
      .selectFrom('space_grants')
      .select('space_grants.subject_id')
      .where('space_id', '=', id)
      .where('ever_wrote', '=', true);
    return this.db
      .selectFrom('legal_holds')
      .selectAll()
      .where('tenant_id', '=', this.tenantId)
      .where((eb) => eb('subject_id', 'is', null).or('subject_id', '=', id).or('subject_id', 'in', writers))
      .orderBy('placed_at')
      .execute();
  }
}
