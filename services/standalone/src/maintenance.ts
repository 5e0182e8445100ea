import { honourLedger } from '@carethread/induction';
import { loadLexicon } from '@carethread/runtime';
import { withBackend } from './with-backend';

export const migrate = (): Promise<void> =>
  withBackend(
    async ({ store, ledger }, settings) => {
      await honourLedger(store, ledger, loadLexicon(settings));
      console.log('The database and topics are up to date.');
    },
    { migrate: true },
  );
