import { IdConflictError } from '../errors';
import { withTheNext } from '../database/statements';
import { batchesOf } from './session';
import type { Session } from './session';

export interface IdClaim {
  id: string;
  /** What the id stands for. Only a keyed digest of it is stored. */
  body: unknown;
}

/** Makes a caller's ids idempotent within their subject. */
export class CallerIds {
  constructor(private readonly session: Session) {}

  /** Gives an id to what came without one. The same content gets the same id, so sending it again adds nothing. */
  deriver(): (content: unknown) => string {
    return this.session.cipher.digester();
  }

  /** For each claim, the input that used its id first, or undefined if it is new. Throws if the bodies differ. */
  async claim(namespace: string, claims: IdClaim[], inputId: string): Promise<(string | undefined)[]> {
    if (claims.length === 0) return [];
    const { db, owner, cipher } = this.session;
    const digestOf = cipher.digester();
    const rows = await db
      .selectFrom('caller_ids')
      .select(['id', 'digest', 'input_id'])
      .where('subject_id', '=', owner.subject_id)
      .where('namespace', '=', namespace)
      .where((eb) => eb('id', '=', eb.fn.any(eb.val(claims.map(({ id }) => id)))))
      .execute();
    const known = new Map(rows.map((row) => [row.id, row]));
    const fresh: typeof rows = [];
    const firstUses = claims.map(({ id, body }) => {
      const digest = digestOf(body);
      const first = known.get(id);
      // An id that came in an export has only the start of its digest.
      if (first && !digest.startsWith(first.digest)) throw new IdConflictError(id);
      if (!first) {
        const row = { id, digest, input_id: inputId };
        known.set(id, row);
        fresh.push(row);
      }
      return first?.input_id;
    });
    for (const batch of batchesOf(fresh)) {
      await db
        .insertInto('caller_ids')
        .values(batch.map((row) => ({ ...owner, namespace, ...row })))
        .modifyEnd(withTheNext)
        .execute();
    }
    return firstUses;
  }
}
