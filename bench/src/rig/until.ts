import { setTimeout as sleep } from 'node:timers/promises';

const LIMIT_MS = 300_000;

/** Looks until something is found. A look that fails counts as finding nothing, since a server may be restarting. */
export async function until<T>(what: string, look: () => Promise<T | false | undefined>, everyMs = 250): Promise<T> {
  let cause = '';
  for (const deadline = Date.now() + LIMIT_MS; Date.now() < deadline; await sleep(everyMs)) {
    const found = await look().catch((error: Error) => void (cause = `: ${error.message}`));
    if (found) return found;
  }
  throw new Error(`waited ${LIMIT_MS / 1000} s in vain until ${what}${cause}`);
}
