import { createHash, randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Source } from '@carethread/formats';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { asSystem, asTenant } from '../database/transactions';
import { packed, PACKED_BODY, unpacked } from './packing';

const CHUNK_BYTES = 2 ** 20;
/** A parser works through one piece without a pause. */
const PIECE_BYTES = 2 ** 16;
const ABANDONED_MS = 900_000;

export interface Upload {
  id: string;
  size: number;
  sha256: string;
}

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Every chunk but the last is of one size, so that an offset names its chunk. */
async function* inChunks(bytes: Bytes): AsyncGenerator<Buffer> {
  let chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let filled = 0;
  for await (const part of bytes) {
    for (let taken = 0; taken < part.length;) {
      const piece = part.subarray(taken, taken + CHUNK_BYTES - filled);
      chunk.set(piece, filled);
      taken += piece.length;
      filled += piece.length;
      if (filled < CHUNK_BYTES) continue;
      yield chunk;
      [chunk, filled] = [Buffer.allocUnsafe(CHUNK_BYTES), 0];
    }
  }
  if (filled > 0) yield chunk.subarray(0, filled);
}

/** Files on their way in, each under a key of its own. They are in the database because the services share no disk. */
export class Uploads {
  constructor(
    private readonly database: Database,
    private readonly master: Cipher,
  ) {}

  /** Leaves nothing if the bytes break off. Unless an import takes it over, it is pruned `keepFor` ms after its last chunk. */
  async write(
    tenantId: string,
    bytes: Bytes,
    { subjectId, keepFor = ABANDONED_MS }: { subjectId?: string; keepFor?: number } = {},
  ): Promise<Upload> {
    const [id, once, hash] = [randomUUID(), this.master.newKey(), createHash('sha256')];
    const expiry = () => ({ expires_at: new Date(Date.now() + keepFor).toISOString() });
    const row = { id, tenant_id: tenantId, subject_id: subjectId, once_key: once.wrapped, ...expiry() };
    await asTenant(this.database, tenantId, (db) => db.insertInto('uploads').values(row).execute());
    let size = 0;
    try {
      for await (const chunk of inChunks(bytes)) {
        const [position, body] = [size / CHUNK_BYTES, await packed(once.cipher, chunk)];
        hash.update(chunk);
        size += chunk.length;
        await asTenant(this.database, tenantId, async (db) => {
          await db.insertInto('upload_chunks').values({ tenant_id: tenantId, upload_id: id, position, body }).execute();
          await db
            .updateTable('uploads')
            .set({ size, ...expiry() })
            .where('id', '=', id)
            .execute();
        });
      }
    } catch (error) {
      await this.destroy(tenantId, id);
      throw error;
    }
    return { id, size, sha256: hash.digest('hex') };
  }

  async source(tenantId: string, id: string, name?: string): Promise<Source> {
    const { once_key, size } = await asTenant(this.database, tenantId, (db) =>
      db.selectFrom('uploads').select(['once_key', 'size']).where('id', '=', id).executeTakeFirstOrThrow(),
    );
    const key = this.master.unwrap(once_key);
    // Reading a zip's directory takes many small ranges of one chunk.
    let last: { position: number; chunk: Buffer } | undefined;
    const chunkAt = async (position: number) => {
      if (last?.position !== position) last = { position, chunk: await this.chunk(tenantId, id, position, key) };
      return last.chunk;
    };
    return {
      name,
      size,
      async *bytes(start = 0, end = size) {
        for (let at = start; at < Math.min(end, size);) {
          const [chunk, offset] = [await chunkAt(Math.floor(at / CHUNK_BYTES)), at % CHUNK_BYTES];
          const piece = chunk.subarray(offset, offset + Math.min(PIECE_BYTES, end - at));
          at += piece.length;
          yield piece;
          await nextTurn();
        }
      },
    };
  }

  async destroy(tenantId: string, id: string): Promise<void> {
    await asTenant(this.database, tenantId, (db) => db.deleteFrom('uploads').where('id', '=', id).execute());
  }

  /** Deletes what a crash left half received. */
  async prune(): Promise<void> {
    await asSystem(this.database, (db) => db.deleteFrom('uploads').where('expires_at', '<', new Date()).execute());
  }

  private async chunk(tenantId: string, id: string, position: number, key: Cipher): Promise<Buffer> {
    const { body } = await asTenant(this.database, tenantId, (db) =>
      db
        .selectFrom('upload_chunks')
        .select(PACKED_BODY)
        .where('upload_id', '=', id)
        .where('position', '=', position)
        .executeTakeFirstOrThrow(),
    );
    return unpacked(key, body);
  }
}
