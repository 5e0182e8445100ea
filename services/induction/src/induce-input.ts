import type { Lexicon } from '@carethread/clinical';
import type { InductionEntry, Subject } from '@carethread/contracts';
import { eventsRaisedBy } from '@carethread/language';
import { afterEvent } from '@carethread/memory';
import type { Demotions, MemorySet } from '@carethread/memory';
import type { OpenInput } from '@carethread/store';
import { amend, induce, induceImport, unsayReading } from './decide';
import type { Induction } from './decide';

const NOTHING: Induction = { entries: [], put: [], erase: [], retractedStatementIds: [], forgottenStatementIds: [] };

const NOT_REMEMBERED: InductionEntry = {
  decision: 'exclude',
  reason: 'the caller asked for this message not to be remembered',
};

/** Words can raise the event that a memory's decay waits for. What they have just revised or erased is left alone. */
function induceWithEvents(input: Parameters<typeof induce>[0]): Induction {
  const { utterances, memories, lexicon } = input;
  const induction = induce(input);
  const waiting = memories.all().filter(({ decay, decayedAt }) => decay.type === 'on-event' && !decayedAt);
  if (waiting.length === 0) return induction;
  const awaited = waiting.flatMap(({ decay }) => (decay.type === 'on-event' ? decay.event : []));
  const events = eventsRaisedBy(utterances, {
    lexicon,
    awaited,
    turnsUpTo: (upTo, last) => memories.episodes({ upTo, last }),
  });
  const put = [...induction.put];
  for (const { event, at } of events) {
    const untouched = waiting.filter(
      ({ id }) => !induction.erase.includes(id) && !put.some((memory) => memory.id === id),
    );
    put.push(...afterEvent(untouched, event, at));
  }
  return { ...induction, put };
}

/** What an input of any kind does to memory. */
export function induceInput(
  input: OpenInput,
  basis: { subject: Subject; memories: MemorySet; lexicon: Lexicon; demotions: Demotions },
): Induction {
  const { request, utterances = [] } = input;
  switch (request.kind) {
    case 'message':
      return request.remember
        ? induceWithEvents({ ...basis, utterances })
        : { ...NOTHING, entries: [[NOT_REMEMBERED]] };
    case 'memories':
      return induceWithEvents({ ...basis, utterances });
    case 'import':
      return input.importStep ? induceImport({ ...basis, utterances }, input.importStep) : NOTHING;
    case 'departure': {
      const erase = basis.memories.episodes().flatMap(({ id, writer }) => (writer === request.writer ? id : []));
      return induceImport({ ...basis, utterances }, { retire: [], restore: [], erase });
    }
    case 'event':
      return { ...NOTHING, put: afterEvent(basis.memories.all(), request.type, request.occurredAt) };
    case 'correction':
      return unsayReading(request.readingId, request.change, basis);
    case 'amendment': {
      const { memoryId, at, change } = request;
      const [utterance] = utterances;
      const amendment = change.action === 'correct' ? utterance && { action: change.action, utterance } : change;
      // An earlier input in the queue may have erased it.
      if (!amendment || !basis.memories.get(memoryId)) return NOTHING;
      return amend({ ...basis, amendment: { ...amendment, memoryId }, at });
    }
    default:
      return NOTHING;
  }
}

/** An episode that only lost a passage counts as forgotten if that passage was about how the subject is. */
export function withdrawnBy(
  { put, erase, forgottenStatementIds, retractedStatementIds }: Induction,
  before: MemorySet,
): OpenInput['withdrawn'] {
  if (erase.length + retractedStatementIds.length === 0) return undefined;
  const gone = erase.filter((id) => {
    const memory = before.get(id);
    if (memory?.layer !== 'L4' || !put.some((kept) => kept.id === id)) return true;
    return memory.statements.some(
      ({ id, kind }) => forgottenStatementIds.includes(id) && ['symptom', 'condition', 'reading'].includes(kind),
    );
  });
  return { forgotten: [...gone, ...forgottenStatementIds], retracted: retractedStatementIds };
}
