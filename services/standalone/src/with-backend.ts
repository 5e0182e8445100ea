import { clusterOf, readSettings, reserveBackend, unknownSettings } from '@carethread/runtime';
import type { Backend, Settings } from '@carethread/runtime';
import type { Store } from '@carethread/store';

/** Opens the deployment that the environment names, for one command. */
export async function withBackend(
  use: (backend: Backend, settings: Settings) => Promise<void>,
  { migrate, first }: { migrate?: boolean; first?: (store: Store) => Promise<void> } = {},
): Promise<void> {
  const settings = readSettings(process.env);
  for (const warning of unknownSettings(process.env)) console.error(`carethread: ${warning}`);
  const open = await reserveBackend(settings, clusterOf(settings, true));
  // This process has no relay, so its events are left to the gateway's.
  const backend = await open({ producer: 'gateway' }, migrate, first);
  await use(backend, settings).finally(() => backend.close());
}
