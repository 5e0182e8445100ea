import type { DomainEvent, EventType } from '@carethread/contracts';
import { LegalHoldError, unlessSubjectIsGone } from '@carethread/store';
import type { DeadLetter, Store } from '@carethread/store';

/** By these steps, what the input says is in memory. */
const AFTER_STORING: EventType[] = ['episode.induced', 'memory.consolidated', 'input.settled'];

export const inputIdOf = ({ data }: DomainEvent): string | undefined => ('inputId' in data ? data.inputId : undefined);

/** Tells whoever waits for the input or the case that an event was about. */
export async function failWorkOf(store: Store, event: DomainEvent): Promise<void> {
  const [inputId, { data }] = [inputIdOf(event), event];
  if (inputId) await store.change(event, ({ inputs }) => inputs.fail(inputId));
  if (!('caseId' in data)) return;
  await store.tasks.change(event, async ({ cases, steps }) => {
    const found = await cases.get('id', data.caseId);
    if (found && event.type === `case.${found.step}`) await steps.refuse(found);
  });
}

/**
 * Sends a dead letter's event again, and lets its input go on from there. `dropped` means that nothing was left to
 * replay; `busy` that the subject has another input running, and the letter stays.
 */
export async function replay(store: Store, { id, event }: DeadLetter): Promise<'replayed' | 'dropped' | 'busy'> {
  let result: 'replayed' | 'dropped' | 'busy' = 'dropped';
  try {
    if (event) {
      result = await store.change(event, async ({ inputs, mailbox }) => {
        const inputId = inputIdOf(event);
        const state = inputId ? await inputs.resume(inputId) : 'resumed';
        if (state !== 'resumed') return state === 'busy' ? 'busy' : 'dropped';
        await mailbox.emit(event.type, event.data, event.traceparent, event.backfill);
        return 'replayed';
      });
    }
  } catch (error) {
    unlessSubjectIsGone(error);
  }
  if (result !== 'busy') await store.deliveries.discard(id);
  return result;
}

/** Gives up a dead letter, and destroys its input. `held` means that a legal hold keeps both. */
export async function discard(store: Store, { id, event }: DeadLetter): Promise<'discarded' | 'held'> {
  const inputId = event && inputIdOf(event);
  try {
    if (event && inputId) {
      await store.change(event, async ({ inputs, legalHolds }) => {
        await legalHolds.requireNone();
        await inputs.discard(inputId, !AFTER_STORING.includes(event.type));
      });
    }
  } catch (error) {
    if (error instanceof LegalHoldError) return 'held';
    unlessSubjectIsGone(error);
  }
  await store.deliveries.discard(id);
  return 'discarded';
}
