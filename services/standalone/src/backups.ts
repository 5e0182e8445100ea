import { open, rename, rm } from 'node:fs/promises';
import { honourLedger } from '@carethread/induction';
import { loadLexicon, StartError } from '@carethread/runtime';
import type { Store } from '@carethread/store';
import { withBackend } from './with-backend';

const opened = (path: string, flags: 'r' | 'w') =>
  open(path, flags, 0o600).catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartError(`${path} cannot be ${flags === 'r' ? 'read' : 'written'} (${code})`);
  });

/** The file takes its name only once it is whole. */
export async function backUp(path: string | undefined): Promise<void> {
  if (!path) throw new StartError('backup needs the name of a file to write');
  const draft = `${path}.partial`;
  const file = await opened(draft, 'w');
  try {
    await withBackend(async ({ store }) => {
      const rows = await store.backUp((line) => file.appendFile(`${line}\n`));
      await file.sync();
      await rename(draft, path);
      console.log(`${rows} rows are in ${path}. It opens only with the master key, so keep that too, and apart.`);
    });
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

export async function restore(path: string | undefined): Promise<void> {
  if (!path) throw new StartError('restore needs the name of a backup');
  const file = await opened(path, 'r');
  const first = async (store: Store) => console.log(`Restored the backup of ${await store.restore(file.readLines())}.`);
  await withBackend(
    async ({ store, ledger }, settings) => {
      await store.erasures.meetNewLedger();
      const erasures = await honourLedger(store, ledger, loadLexicon(settings));
      console.log(`Erasures in the ledger since then, all carried out again: ${erasures}.`);
    },
    { migrate: true, first },
  ).finally(() => file.close());
}

export const rotateKey = (): Promise<void> =>
  withBackend(async ({ store }, settings) => {
    if (settings.CARETHREAD_OTHER_MASTER_KEYS.length === 0) {
      throw new StartError(
        'rotate-key needs the new key in CARETHREAD_MASTER_KEY, and the old in CARETHREAD_OTHER_MASTER_KEYS',
      );
    }
    const moved = await store.rotateMasterKey();
    console.log(`${moved} keys and secrets were moved to the new master key. Only older backups still need the old.`);
  });
