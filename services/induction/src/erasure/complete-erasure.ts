import type { Outcome } from '@carethread/contracts';
import type { MemorySet } from '@carethread/memory';
import type { SubjectScope } from '@carethread/store';
import type { Induction } from '../decide';
import { mentionsAny } from '../decide/cues';
import { namesOf } from '../decide/cutting';

/** The memories that went whole. The rest of those erased lost only a passage, or their history. */
export function goneIn({ erase, put }: Induction): string[] {
  const kept = new Set(put.map(({ id }) => id));
  return erase.filter((id) => !kept.has(id));
}

/** Whatever could repeat a forgotten memory goes with it. */
export async function wipeEchoes(scope: SubjectScope, induction: Induction, before: MemorySet): Promise<void> {
  const { erase, forgottenStatementIds } = induction;
  const names = erase
    .flatMap((id) => before.get(id) ?? [])
    .flatMap((memory) => (memory.layer === 'L4' ? memory.statements : []))
    .filter(({ id }) => forgottenStatementIds.includes(id))
    .flatMap(namesOf);
  await scope.inputs.wipeReplies();
  await scope.inputs.discardFailed(({ request }) => mentionsAny(JSON.stringify(request), names));
  await scope.recalls.wipeQueries();
  await scope.triggers.eraseAskedBy(forgottenStatementIds);
  await scope.triggers.eraseNotificationsCausedBy([...erase, ...forgottenStatementIds]);
}

/** Wipes the echoes, this input's own plan and context included, and adds the receipt to its outcome. */
export async function completeErasure(
  scope: SubjectScope,
  induction: Induction,
  before: MemorySet,
  outcome: Outcome,
): Promise<Outcome> {
  await wipeEchoes(scope, induction, before);
  const erased = { memoryIds: goneIn(induction), statementIds: induction.forgottenStatementIds };
  const counts = { memories: erased.memoryIds.length, statements: erased.statementIds.length };
  return {
    ...outcome,
    receipt: await scope.erasures.record({ cause: 'request', counts, erased }),
    plan: undefined,
    context: outcome.context && { ...outcome.context, text: '', items: [], intentions: undefined },
  };
}
