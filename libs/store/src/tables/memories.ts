import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Memory } from '@carethread/contracts';
import { withTheNext } from '../database/statements';
import { WithheldError } from '../errors';
import { eraseCases } from '../tasks/unlearn';
import type { LoadedMemories, MemoryCache, RevisionStamp } from './memory-cache';
import { batchesOf } from './session';
import type { Session } from './session';

export interface MemoryWrite {
  put: Memory[];
  /** Deleted with all their revisions, before `put` is written. */
  erase?: string[];
  /** By memory id. A revision without one keeps its old vector only if its text is unchanged. */
  vectors?: Map<string, Float32Array>;
}

/** The subject's memories changed after they were loaded, so what was decided from them must be decided again. */
export class StaleMemoriesError extends Error {}

interface Change {
  memory: Memory;
  vector?: Float32Array;
  stamp: RevisionStamp;
  seq: number;
  position: number;
}

const PAGE_ROWS = 500;

const REVISION_COLUMNS = [
  'tenant_id',
  'subject_id',
  'id',
  'revision',
  'valid_from',
  'valid_to',
  'recorded_at',
  'body',
] as const;
const REVISED_COLUMNS = ['revision', 'seq', 'valid_from', 'valid_to', 'recorded_at', 'body'] as const;

/** pgvector's binary form: four bytes of header, then big-endian floats. */
function vectorFrom(bytes: Uint8Array): Float32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset + 4);
  const vector = new Float32Array(bytes.length / 4 - 1);
  for (let index = 0; index < vector.length; index++) vector[index] = view.getFloat32(index * 4);
  return vector;
}

function apply(changes: readonly Change[], loaded: LoadedMemories): void {
  for (const { memory, vector, stamp, seq } of changes) {
    loaded.set.put(memory, vector);
    loaded.stamps.set(memory.id, stamp);
    loaded.seq = Math.max(loaded.seq, seq);
  }
}

/** The episodes that stand for cases, and that go whole. */
const casesAmong = (erase: string[], put: Memory[], { set }: LoadedMemories) =>
  erase.filter((id) => {
    const memory = set.get(id);
    return memory?.layer === 'L4' && memory.case && !put.some((kept) => kept.id === id);
  });

const literalOf = (vector: Float32Array) => `[${vector.join(',')}]`;

/** The latest revision of each memory, and in a second table every one before it. */
export class Memories {
  private written = false;

  constructor(
    private readonly session: Session,
    private readonly cache: MemoryCache,
    private readonly embeddingModel: string | undefined,
  ) {}

  async load(): Promise<LoadedMemories> {
    const [loaded, { veil }] = [await this.loadAll(), this.session];
    return veil ? { ...loaded, set: veil.screen.set } : loaded;
  }

  private async loadAll(): Promise<LoadedMemories> {
    if (this.written) throw new TypeError('memories were loaded after a write: a rollback would leave the cache wrong');
    const { owner, memoryVersion } = this.session;
    const before = this.cache.get(owner.subject_id, memoryVersion.epoch);
    if (before.seq >= memoryVersion.seq) return { ...before };
    const since = before.seq;
    const changes = await this.changesAfter(since);
    // Nobody else has a new set yet, so it can be filled in steps. One in use must change all at once.
    for (const batch of since === 0 ? batchesOf(changes, PAGE_ROWS) : []) {
      apply(batch, before);
      await nextTurn();
    }

    // Another load may have caught up while this one waited, and its set may have been indexed already.
    const cached = this.cache.get(owner.subject_id, memoryVersion.epoch);
    const loaded = cached.epoch === before.epoch && cached.seq >= since && cached.seq > 0 ? cached : before;
    apply(
      changes.filter(({ seq }) => seq > loaded.seq),
      loaded,
    );
    loaded.seq = Math.max(loaded.seq, memoryVersion.seq);
    this.cache.keep(owner.subject_id, loaded);
    return { ...loaded };
  }

  /** Needs the subject's lock. `basis` is what the write was decided from. */
  async write(basis: LoadedMemories, { put, erase = [], vectors }: MemoryWrite): Promise<void> {
    const { db, owner, cipher, memoryVersion } = this.session;
    // What was decided from a part of the record could overwrite the rest.
    if (this.session.veil) throw new WithheldError('consent');
    if (basis.seq !== memoryVersion.seq) throw new StaleMemoriesError();
    if (put.length + erase.length === 0) return;

    const erased = new Set(erase);
    for (const ids of batchesOf(erase)) {
      await db.deleteFrom('memories').where('subject_id', '=', owner.subject_id).where('id', 'in', ids).execute();
    }
    await eraseCases(db, owner.subject_id, casesAmong(erase, put, basis));
    const recordedAt = new Date().toISOString();
    const latest = [...new Map(put.map((memory) => [memory.id, memory])).values()];
    const rows = latest.map((memory, index) => {
      const unchanged = basis.set.get(memory.id)?.text === memory.text;
      const vector = vectors?.get(memory.id) ?? (unchanged ? basis.set.vectorOf(memory.id) : undefined);
      const seq = memoryVersion.seq + index + 1;
      return {
        ...owner,
        id: memory.id,
        layer: memory.layer,
        revision: erased.has(memory.id) ? 1 : (basis.stamps.get(memory.id)?.revision ?? 0) + 1,
        position: seq,
        seq,
        valid_from: memory.validFrom,
        valid_to: memory.validTo,
        recorded_at: recordedAt,
        body: cipher.seal(memory),
        embedding: vector ? literalOf(vector) : null,
        embedding_model: (vector && this.embeddingModel) ?? null,
      };
    });
    for (const batch of batchesOf(rows, 500)) {
      await this.archive(batch.filter(({ revision }) => revision > 1).map(({ id }) => id));
      await db
        .insertInto('memories')
        .values(batch)
        .onConflict((conflict) =>
          conflict
            .columns(['subject_id', 'id'])
            .doUpdateSet((eb) =>
              Object.fromEntries(
                [...REVISED_COLUMNS, 'embedding' as const, 'embedding_model' as const].map((column) => [
                  column,
                  eb.ref(`excluded.${column}`),
                ]),
              ),
            ),
        )
        .execute();
    }
    await this.advance(rows.length + 1, erase.length > 0);
  }

  /** Needs the subject's lock. Adds vectors without making a revision. */
  async attachVectors(basis: LoadedMemories, vectors: Map<string, Float32Array>): Promise<void> {
    const { db, owner, memoryVersion } = this.session;
    if (basis.seq !== memoryVersion.seq) throw new StaleMemoriesError();
    if (vectors.size === 0) return;
    for (const [id, vector] of vectors) {
      await db
        .updateTable('memories')
        .set({ embedding: literalOf(vector), embedding_model: this.embeddingModel, seq: memoryVersion.seq + 1 })
        .where('subject_id', '=', owner.subject_id)
        .where('id', '=', id)
        .execute();
    }
    await this.advance(1, false);
  }

  /** The revisions before the latest, oldest first: of one memory, or of all. */
  async earlierRevisions(id?: string): Promise<(Memory & RevisionStamp)[]> {
    const { db, owner, cipher } = this.session;
    const all = db
      .selectFrom('memory_revisions')
      .select(['revision', 'recorded_at', 'body'])
      .where('subject_id', '=', owner.subject_id);
    const rows = await (id === undefined ? all : all.where('id', '=', id)).orderBy('revision').execute();
    return rows
      .map((row) => ({
        ...cipher.open<Memory>(row.body),
        revision: row.revision,
        recordedAt: row.recorded_at.toISOString(),
      }))
      .filter((revision) => !this.session.veil?.screen.hidesMemory(revision));
  }

  /**
   * In the order of first writing. Read in pages, between which other requests run. A memory that is revised meanwhile
   * comes again on a later page, so the whole is as of the last one.
   */
  private async changesAfter(seq: number): Promise<Change[]> {
    const vector = sql<Uint8Array | null>`case when embedding_model = ${this.embeddingModel ?? null} then vector_send(embedding) end`;
    const rows = this.rows().select(['seq', 'position', 'revision', 'recorded_at', 'body', vector.as('vector')]);
    const changes = new Map<string, Change>();
    for (let after = seq; ; await nextTurn()) {
      // Vectors that were attached together share a number, and a page must not end among them.
      const page = await rows.where('seq', '>', after).orderBy('seq').fetch(PAGE_ROWS, 'with ties').execute();
      for (const row of page) {
        const memory = this.session.cipher.open<Memory>(row.body);
        const stamp = { revision: row.revision, recordedAt: row.recorded_at.toISOString() };
        const vector = row.vector ? vectorFrom(row.vector) : undefined;
        changes.set(memory.id, { memory, vector, stamp, seq: row.seq, position: row.position });
        after = row.seq;
      }
      if (page.length < PAGE_ROWS) return [...changes.values()].sort((a, b) => a.position - b.position);
    }
  }

  private async archive(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.session.db
      .insertInto('memory_revisions')
      .columns(REVISION_COLUMNS)
      .expression(this.rows().select(REVISION_COLUMNS).where('id', 'in', ids))
      .execute();
  }

  private async advance(steps: number, erased: boolean): Promise<void> {
    const { db, owner, memoryVersion } = this.session;
    this.written = true;
    memoryVersion.seq += steps;
    if (erased) memoryVersion.epoch += 1;
    await db
      .updateTable('subjects')
      .set({ memory_seq: memoryVersion.seq, memory_epoch: memoryVersion.epoch })
      .where('id', '=', owner.subject_id)
      .modifyEnd(withTheNext)
      .execute();
  }

  private rows() {
    return this.session.db.selectFrom('memories').where('subject_id', '=', this.session.owner.subject_id);
  }
}
