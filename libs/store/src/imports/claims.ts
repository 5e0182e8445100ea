import { sql } from 'kysely';
import type { Instant } from '@carethread/contracts';
import { batchesOf } from '../tables/session';
import type { Session } from '../tables/session';

/** What one entry of one import said of an item: that this is its content, or that it never was true. */
export interface ImportClaim {
  importId: string;
  /** Its place in the file. */
  ordinal: number;
  /** The file's digest. */
  file: string;
  /** The source's identity for the item, with each part between `#`s as a keyed digest. */
  ref: string;
  /** The id of the episode that holds this content. A withdrawal has none. */
  version?: string;
  /** When the source wrote it, if it says. */
  at?: Instant;
}

const rootOf = (ref: string) => ref.split('#', 1)[0] as string;

/** Which import said what of each item. What stands is worked out from these, so that taking an import's away undoes it. */
export class Claims {
  constructor(private readonly session: Session) {}

  async add(claims: ImportClaim[]): Promise<void> {
    const { db, owner } = this.session;
    for (const batch of batchesOf(claims)) {
      const rows = batch.map(({ importId, ordinal, ref, version, ...body }) => ({
        ...owner,
        import_id: importId,
        ordinal,
        root: rootOf(ref),
        ref,
        version,
        body: JSON.stringify(body),
      }));
      await db.insertInto('import_claims').values(rows).execute();
    }
  }

  /** Every claim on the same items, and on other items with the same content, in their order of arrival. */
  async around(claims: ImportClaim[]): Promise<ImportClaim[]> {
    if (claims.length === 0) return [];
    const own = await this.matching(
      'root',
      claims.map(({ ref }) => rootOf(ref)),
    );
    const versions = [...claims, ...own].flatMap(({ version }) => version ?? []);
    const roots = new Set(claims.map(({ ref }) => rootOf(ref)));
    const others = (await this.matching('version', versions)).filter(({ ref }) => !roots.has(rootOf(ref)));
    return others.length === 0 ? own : this.matching('root', [...roots, ...others.map(({ ref }) => rootOf(ref))]);
  }

  /** The last of an import's claims. */
  lastOf(importId: string, limit: number): Promise<ImportClaim[]> {
    return this.claimsOf(this.rows().where('import_id', '=', importId).orderBy('ordinal', 'desc').limit(limit));
  }

  async dropFrom(importId: string, ordinal: number): Promise<void> {
    await this.session.db
      .deleteFrom('import_claims')
      .where('import_id', '=', importId)
      .where('ordinal', '>=', ordinal)
      .execute();
  }

  private matching(column: 'root' | 'version', values: string[]): Promise<ImportClaim[]> {
    return this.claimsOf(
      this.rows()
        .where((eb) => eb(column, '=', eb.fn.any(eb.val([...new Set(values)]))))
        .orderBy(sql`(select seq from imports where id = import_id)`)
        .orderBy('ordinal'),
    );
  }

  private async claimsOf(query: ReturnType<Claims['rows']>): Promise<ImportClaim[]> {
    return (await query.selectAll().execute()).map(({ import_id, ordinal, ref, version, body }) => ({
      ...(body as ImportClaim),
      importId: import_id,
      ordinal,
      ref,
      version: version ?? undefined,
    }));
  }

  private rows() {
    return this.session.db.selectFrom('import_claims').where('subject_id', '=', this.session.owner.subject_id);
  }
}
