import { Inject, Injectable } from '@nestjs/common';
import { Lexicon } from '@carethread/clinical';
import { languageOf } from '@carethread/contracts';
import type { ReadSeries, Recall, RecallRequest, Subject } from '@carethread/contracts';
import { afterUse, recall, spanning } from '@carethread/memory';
import type { MemorySet } from '@carethread/memory';
import { Store } from '@carethread/store';
import type { RecallAudit, SubjectScope } from '@carethread/store';
import { metrics } from '@carethread/telemetry';
import { Embeddings } from './embeddings';
import { recallWithIntentions } from './intentions';
import { readThinned } from './series';
import { SharedMemory } from './shared-memory';
import type { SharedLayers } from './shared-memory';

/** What is known of one subject. Its functions open transactions of their own, so call them outside any other. */
export interface SubjectView {
  subject: Subject;
  memories: MemorySet;
  /** For a restricted caller: all of them, for safety checks whose results name nothing. */
  wholeMemories?: MemorySet;
  lexicon: Lexicon;
  series: ReadSeries;
  recall: (request: RecallRequest) => Promise<Recall>;
}

const usedIn = (set: MemorySet, { verdicts, at }: RecallAudit) =>
  afterUse(
    verdicts.flatMap(({ id, admitted }) => (admitted && set.get(id)) || []),
    at,
  );

async function markUsed({ memories }: SubjectScope, audit: RecallAudit): Promise<void> {
  const loaded = await memories.load();
  await memories.write(loaded, { put: usedIn(loaded.set, audit) });
}

@Injectable()
export class Recollection {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Embeddings) private readonly embeddings: Embeddings,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
    @Inject(SharedMemory) private readonly sharedMemory: SharedMemory,
  ) {}

  /** All five layers. */
  async viewOf(scope: SubjectScope): Promise<SubjectView & SharedLayers> {
    return { ...(await this.ownViewOf(scope)), ...(await this.sharedMemory.of(scope.shared)) };
  }

  /** The subject's own layers. Only its `recall` reaches the spaces that it may read, so they never enter its profile. */
  async ownViewOf({ ref, subject, memories, spaces, clearance, whole }: SubjectScope): Promise<SubjectView> {
    const { lexicon } = this;
    const { set } = await memories.load();
    const granted = await spaces.readable();
    const series: ReadSeries = (metric, range) => this.store.read(ref, (scope) => readThinned(scope, metric, range));
    const ports = { subject, lexicon, series, embed: this.embeddings.embed };
    const recallFor = async (request: RecallRequest) => {
      const stopTimer = metrics.recallSeconds.startTimer();
      const active =
        request.tasks.length > 0 ? await this.store.read(ref, ({ triggers }) => triggers.list('active')) : [];
      return recallWithIntentions(request, active, languageOf(subject.locale), (rest) =>
        recall(spanning(set, granted), rest, ports),
      ).finally(stopTimer);
    };
    const wholeMemories = clearance && (await whole.memories.load()).set;
    return { subject, memories: set, wholeMemories, lexicon, series, recall: recallFor };
  }

  /** Stores a recall's audit, and the use of any memory that lapses when unused. Needs the subject's lock. */
  async record({ whole: scope }: SubjectScope, audit: RecallAudit): Promise<void> {
    await scope.recalls.record(audit);
    await markUsed(scope, audit);
    if (audit.verdicts.every(({ space }) => space === undefined)) return;
    for (const { name, set } of await scope.spaces.readable()) {
      // Readers queue for a space's lock only when they have something to write there.
      const space = usedIn(set, audit).length > 0 ? await scope.spaces.open(name, 'lock') : undefined;
      if (space) await markUsed(space, audit);
    }
  }
}
