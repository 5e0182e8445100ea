import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { Lexicon } from '@carethread/clinical';
import type { DomainEvent, Utterance } from '@carethread/contracts';
import { Store } from '@carethread/store';
import type { ImportRef, OpenInput, SubjectScope } from '@carethread/store';
import { applyBatch } from './apply';
import type { Step } from './apply';
import type { Batch, Staged } from './batches';
import { ReadingRoom } from './reading-room';
import { EMPTY_STEP, undoPart } from './undo';
import { utteranceOf } from './utterances';
import { episodeIdOf } from './versions';

/** A small file is read within its first step, and so keeps its place among the subject's inputs. */
const READING_WAIT_MS = 1000;

interface Prepared {
  batch?: Batch;
  utterances: Map<string, Utterance>;
}

async function stepOf(scope: SubjectScope, importId: string, prepared?: Prepared): Promise<Step> {
  const job = await scope.imports.get(importId);
  if (job?.status === 'undoing') return undoPart(scope, job);
  if (job?.status !== 'applying' || !prepared) return { importStep: EMPTY_STEP };
  if (!prepared.batch) return { importStep: { ...EMPTY_STEP, concludes: 'done' } };
  return applyBatch(scope, job, prepared.batch, prepared.utterances);
}

/** Takes one short step of an import or of its undoing. The next is queued when this one settles. */
@Injectable()
export class ImportSteps {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
    @Inject(ReadingRoom) private readonly room: ReadingRoom,
  ) {}

  async take(event: DomainEvent<'input.received'>, input: OpenInput, importId: string): Promise<void> {
    // A restored backup starts each input again. This one's batch has left staging, and the next would replace it.
    if (input.importStep)
      return this.store.handleOnce('perception', event, ({ mailbox }) => mailbox.emit('episode.completed', event.data));
    const ref = { tenantId: event.tenantId, subjectId: event.subjectId, importId };
    await Promise.race([this.room.read(ref), sleep(READING_WAIT_MS, undefined, { ref: false })]);
    const prepared = await this.prepare(ref);
    await this.store.handleOnce('perception', event, async (scope) => {
      await scope.inputs.save({ ...input, ...(await stepOf(scope, importId, prepared)) });
      await scope.mailbox.emit('episode.completed', event.data);
    });
  }

  /** Reading notes is slow, so it is done outside the transaction. */
  private async prepare(ref: ImportRef): Promise<Prepared | undefined> {
    const basis = await this.store.read(ref, async ({ imports, staging, subject, callerIds }) => {
      const job = await imports.get(ref.importId);
      if (job?.status !== 'applying') return undefined;
      return { job, subject, digest: callerIds.deriver(), first: await staging.first<Staged[]>(job.id) };
    });
    if (!basis) return undefined;
    const { job, subject, digest, first } = basis;
    const utterances = new Map<string, Utterance>();
    for (const entry of first?.batch ?? []) {
      if (entry.type !== 'record' && entry.type !== 'note') continue;
      const id = episodeIdOf(entry, job, digest);
      if (!utterances.has(id)) utterances.set(id, utteranceOf(entry, id, { job, subject, lexicon: this.lexicon }));
      await nextTurn();
    }
    return { batch: first && { position: first.position, entries: first.batch }, utterances };
  }
}
