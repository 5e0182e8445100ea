import type { Session } from '../tables/session';
import { packed, PACKED_BODY, unpacked } from './packing';

/** What has been read from a file and not yet applied, in batches under the import's one-time key. */
export class Staging {
  constructor(private readonly session: Session) {}

  async put(importId: string, position: number, batch: unknown): Promise<void> {
    const { db, owner } = this.session;
    const body = await packed(await this.keyOf(importId), Buffer.from(JSON.stringify(batch)));
    await db
      .insertInto('import_batches')
      .values({ ...owner, import_id: importId, position, body })
      .execute();
  }

  async first<Batch>(importId: string): Promise<{ position: number; batch: Batch } | undefined> {
    const row = await this.session.db
      .selectFrom('import_batches')
      .select(['position', PACKED_BODY])
      .where('import_id', '=', importId)
      .where('position', '=', (eb) =>
        eb.selectFrom('import_batches').select(eb.fn.min('position').as('least')).where('import_id', '=', importId),
      )
      .executeTakeFirst();
    if (!row) return undefined;
    const json = await unpacked(await this.keyOf(importId), row.body);
    return { position: row.position, batch: JSON.parse(json.toString()) as Batch };
  }

  /** One batch, or all of them. */
  async drop(importId: string, position?: number): Promise<void> {
    const all = this.session.db.deleteFrom('import_batches').where('import_id', '=', importId);
    await (position === undefined ? all : all.where('position', '=', position)).execute();
  }

  private async keyOf(importId: string) {
    const { db, cipher } = this.session;
    const { once_key } = await db
      .selectFrom('imports')
      .select('once_key')
      .where('id', '=', importId)
      .where('once_key', 'is not', null)
      .$narrowType<{ once_key: Uint8Array }>()
      .executeTakeFirstOrThrow();
    return cipher.unwrap(once_key);
  }
}
