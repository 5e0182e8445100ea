import { discard, inputIdOf, replay, traceIdOf } from '@carethread/bus';
import { StartError } from '@carethread/runtime';
import { NoSuchSubjectError } from '@carethread/store';
import type { DeadLetter, Store } from '@carethread/store';
import { withBackend } from './with-backend';

async function lettersNamed(store: Store, command: string, id: string | undefined): Promise<DeadLetter[]> {
  const letters = (await store.deliveries.deadLetters()).filter((letter) => id === 'all' || letter.id === id);
  if (letters.length === 0 && id !== 'all') throw new StartError(`${command} needs the id of a dead letter, or "all"`);
  return letters;
}

/** Where the letter's input stands, without its text. */
async function inputOf(store: Store, { event }: DeadLetter) {
  const inputId = event && inputIdOf(event);
  if (!event || !inputId) return undefined;
  try {
    return (await store.read(event, ({ inputs }) => inputs.peek(inputId))) ?? { id: inputId, status: 'gone' };
  } catch (error) {
    if (error instanceof NoSuchSubjectError) return { id: inputId, status: 'erased' };
    throw error;
  }
}

export const listDeadLetters = (id = 'all'): Promise<void> =>
  withBackend(async ({ store }) => {
    for (const letter of await lettersNamed(store, 'dead-letters', id)) {
      const shown = { ...letter, traceId: traceIdOf(letter.event), input: await inputOf(store, letter) };
      console.log(JSON.stringify(shown, undefined, id === 'all' ? undefined : 2));
    }
  });

const forEachNamed =
  (command: string, act: (store: Store, letter: DeadLetter) => Promise<string>) =>
  (id: string | undefined): Promise<void> =>
    withBackend(async ({ store }) => {
      for (const letter of await lettersNamed(store, command, id))
        console.log(`${letter.id} ${await act(store, letter)}`);
    });

export const replayDeadLetters = forEachNamed('replay', replay);

export const discardDeadLetters = forEachNamed('discard', discard);
