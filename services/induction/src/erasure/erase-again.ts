import type { Lexicon } from '@carethread/clinical';
import type { ErasureLedger } from '@carethread/runtime';
import { NoSuchSubjectError } from '@carethread/store';
import type { ErasedMemories, ErasureEntry, Store, SubjectScope } from '@carethread/store';
import { forgetAgain } from '../decide';
import { wipeEchoes } from './complete-erasure';

/** True if the restored data has an input under way, which could be the very one that made the memory. */
async function eraseMemories(scope: SubjectScope, erased: ErasedMemories, lexicon: Lexicon): Promise<boolean> {
  const { subject, memories, observations, inputs, shared } = scope;
  const loaded = await memories.load();
  const induction = forgetAgain(
    { subject, memories: loaded.set, lexicon, demotions: await shared.demotions() },
    erased,
  );
  await memories.write(loaded, induction);
  await scope.erasures.dropCases(erased.memoryIds);
  await observations.erase(erased.statementIds);
  if (induction.erase.length > 0) await wipeEchoes(scope, induction, loaded.set);
  return inputs.anyRunning();
}

/** Carries out every erasure that the ledger has and the database has not, and returns how many there were. */
export async function honourLedger(store: Store, ledger: ErasureLedger, lexicon: Lexicon): Promise<number> {
  async function carryOut(entry: ErasureEntry): Promise<void> {
    const { tenantId, subjectId, erased } = entry;
    await store.erasures.eraseAgain(entry);
    const repeats =
      subjectId && erased
        ? await store
            .change({ tenantId, subjectId }, (scope) => eraseMemories(scope, erased, lexicon))
            .catch((error: unknown) => (error instanceof NoSuchSubjectError ? false : Promise.reject(error)))
        : false;
    await store.erasures.adopt(entry, repeats);
  }

  for (const entry of await store.erasures.repeating()) await carryOut(entry);
  const count = await ledger.honour(carryOut);
  await ledger.flush();
  return count;
}
