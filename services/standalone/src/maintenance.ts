import { replay } from '@carethread/bus';
import { honourLedger } from '@carethread/induction';
import { loadLexicon, StartError } from '@carethread/runtime';
import { withBackend } from './with-backend';

export const migrate = (): Promise<void> =>
  withBackend(
    async ({ store, ledger }, settings) => {
      await honourLedger(store, ledger, loadLexicon(settings));
      console.log('The database and topics are up to date.');
    },
    { migrate: true },
  );

export const listDeadLetters = (): Promise<void> =>
  withBackend(async ({ store }) => {
    for (const letter of await store.deliveries.deadLetters()) console.log(JSON.stringify(letter));
  });

export const replayDeadLetters = (id: string | undefined): Promise<void> =>
  withBackend(async ({ store }) => {
    const letters = (await store.deliveries.deadLetters()).filter((letter) => id === 'all' || letter.id === id);
    if (letters.length === 0 && id !== 'all') throw new StartError('replay needs the id of a dead letter, or "all"');
    for (const letter of letters) console.log(`${letter.id} ${await replay(store, letter)}`);
  });
