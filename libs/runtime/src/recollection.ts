import { Inject, Injectable } from '@nestjs/common';
import { Lexicon } from '@carethread/clinical';
import { languageOf } from '@carethread/contracts';
import type { ReadSeries, Recall, RecallRequest, Subject } from '@carethread/contracts';
import { afterUse, recall } from '@carethread/memory';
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

  /** The subject's own layers, which are all that a recall needs. */
  async ownViewOf({ ref, subject, memories, clearance, whole }: SubjectScope): Promise<SubjectView> {
    const { lexicon } = this;
    const { set } = await memories.load();
    const series: ReadSeries = (metric, range) => this.store.read(ref, (scope) => readThinned(scope, metric, range));
    const ports = { subject, lexicon, series, embed: this.embeddings.embed };
    const recallFor = async (request: RecallRequest) => {
      const stopTimer = metrics.recallSeconds.startTimer();
      const active =
        request.tasks.length > 0 ? await this.store.read(ref, ({ triggers }) => triggers.list('active')) : [];
      return recallWithIntentions(request, active, languageOf(subject.locale), (rest) =>
        recall(set, rest, ports),
      ).finally(stopTimer);
    };
    const wholeMemories = clearance && (await whole.memories.load()).set;
    return { subject, memories: set, wholeMemories, lexicon, series, recall: recallFor };
  }

  /** Stores a recall's audit, and the use of any memory that lapses when unused. Needs the subject's lock. */
  async record({ whole: { recalls, memories } }: SubjectScope, audit: RecallAudit): Promise<void> {
    await recalls.record(audit);
    const loaded = await memories.load();
    const used = audit.verdicts.flatMap(({ id, admitted }) => (admitted && loaded.set.get(id)) || []);
    await memories.write(loaded, { put: afterUse(used, audit.at) });
  }
}
