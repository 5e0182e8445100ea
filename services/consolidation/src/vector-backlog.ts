import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Pump } from '@carethread/bus';
import { Embeddings } from '@carethread/runtime';
import { unlessSubjectIsGone, Store, untilFresh } from '@carethread/store';
import type { SubjectRef } from '@carethread/store';

const EVERY_MS = 6 * 3_600_000;
const BATCH = 50;

/** Embeds the memories that were stored while there was no embedder, or under another model. */
@Injectable()
export class VectorBacklog implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pump = new Pump('embedding the backlog', EVERY_MS, () => this.step());
  private waiting: SubjectRef[] = [];

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Embeddings) private readonly embeddings: Embeddings,
  ) {}

  onApplicationBootstrap(): void {
    this.pump.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.pump.stop();
  }

  /** For memories that were just stored without a vector, as those of a large import are. */
  add({ tenantId, subjectId }: SubjectRef): void {
    if (!this.embeddings.model || this.waiting.some((ref) => ref.subjectId === subjectId)) return;
    this.waiting.unshift({ tenantId, subjectId });
    this.pump.wake();
  }

  private async step(): Promise<boolean> {
    const { model } = this.embeddings;
    if (model && this.waiting.length === 0) this.waiting = await this.store.agenda.subjectsLackingVectors(model);
    const ref = this.waiting.pop();
    try {
      if (ref && (await untilFresh(() => this.embedBatch(ref))) === BATCH) this.waiting.push(ref);
    } catch (error) {
      unlessSubjectIsGone(error);
    }
    return this.waiting.length > 0;
  }

  private async embedBatch(ref: SubjectRef): Promise<number> {
    const loaded = await this.store.read(ref, ({ memories }) => memories.load());
    const lacking = loaded.set.all().filter(({ id }) => !loaded.set.vectorOf(id));
    const vectors = await this.embeddings.vectorsFor(lacking.slice(0, BATCH));
    await this.store.change(ref, ({ memories }) => memories.attachVectors(loaded, vectors));
    return vectors.size;
  }
}
