import { replay } from '@carethread/bus';
import { clusterOf, readSettings, reserveBackend, StartError } from '@carethread/runtime';
import type { Store } from '@carethread/store';

export async function withStore(use: (store: Store) => Promise<void>, migrate?: boolean): Promise<void> {
  const settings = readSettings(process.env);
  const open = await reserveBackend(settings, clusterOf(settings, true));
  // This process has no relay, so its events are left to the gateway's.
  const backend = await open({ producer: 'gateway' }, migrate);
  await use(backend.store).finally(() => backend.close());
}

export const migrate = (): Promise<void> =>
  withStore(() => Promise.resolve(console.log('The database and topics are up to date.')), true);

export const listDeadLetters = (): Promise<void> =>
  withStore(async (store) => {
    for (const letter of await store.deliveries.deadLetters()) console.log(JSON.stringify(letter));
  });

export const replayDeadLetters = (id: string | undefined): Promise<void> =>
  withStore(async (store) => {
    const letters = (await store.deliveries.deadLetters()).filter((letter) => id === 'all' || letter.id === id);
    if (letters.length === 0 && id !== 'all') throw new StartError('replay needs the id of a dead letter, or "all"');
    for (const letter of letters) console.log(`${letter.id} ${await replay(store, letter)}`);
  });
