import { DateTime, Duration } from 'luxon';
import type { Lexicon } from '@carethread/clinical';
import type { Instant, RetentionPeriods } from '@carethread/contracts';
import { unlessSubjectIsGone } from '@carethread/store';
import type { Store, SubjectScope } from '@carethread/store';
import { expire } from '../decide';
import { goneIn } from './complete-erasure';

type Cutoffs = { [Layer in keyof RetentionPeriods]: Instant };

const SUBJECTS_PER_PAGE = 200;

const cutoffsOf = (periods: RetentionPeriods, now: Date): Cutoffs =>
  Object.fromEntries(
    Object.entries(periods).map(([layer, period]) => [
      layer,
      DateTime.fromJSDate(now).minus(Duration.fromISO(period)).toJSDate().toISOString(),
    ]),
  );

async function sweepSubject(scope: SubjectScope, cutoffs: Cutoffs, lexicon: Lexicon): Promise<void> {
  const { subject, memories, erasures, legalHolds, shared } = scope;
  if ((await legalHolds.list()).held) return;
  const loaded = await memories.load();
  const induction = expire({ subject, memories: loaded.set, lexicon, demotions: await shared.demotions() }, cutoffs);
  await memories.write(loaded, induction);
  const gone = goneIn(induction).length;
  const counts = {
    memories: gone,
    shortened: induction.erase.length - gone,
    traces: cutoffs.L4 ? await erasures.dropTracesBefore(cutoffs.L4) : 0,
    observations: cutoffs.observations ? await erasures.dropReadingsBefore(cutoffs.observations) : 0,
  };
  if (Object.values(counts).some(Boolean)) await erasures.record({ cause: 'retention', counts });
}

/** Erases what is past its period, in each tenant whose daily sweep is due. */
export async function sweepRetention(store: Store, lexicon: Lexicon, now: Date, stopped: () => boolean): Promise<void> {
  for (const tenantId of await store.retention.claimDue()) {
    const cutoffs = cutoffsOf(await store.retention.periodsOf(tenantId), now);
    for await (const { id } of store.subjects.all(tenantId, SUBJECTS_PER_PAGE)) {
      if (stopped()) return;
      await store
        .change({ tenantId, externalId: id }, (scope) => sweepSubject(scope, cutoffs, lexicon))
        .catch(unlessSubjectIsGone);
    }
  }
}
