import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { canReach, postgresAccount } from '../servers/postgres-account.mjs';
import { installFromConda } from './conda.mjs';
import { installKafka } from './kafka.mjs';

const DATABASES = ['postgresql=18', 'pgvector=0.8', 'redis-server=8'];
// For root with a clone that PostgreSQL's account cannot enter, such as one under /root. Opening up the folders above
// the clone is not the stack's decision to make.
const SYSTEM_CACHE = '/var/cache/carethread';

/** Installs what is missing, and returns where the programs are. */
export async function install(children, { cacheDir }) {
  // PostgreSQL's account must be able to read its programs, whatever the caller's mask.
  const mask = process.umask(0o022);
  try {
    mkdirSync(cacheDir, { recursive: true });
    // Clones that link to one cache must agree on its name, or each would redo the other's install.
    cacheDir = realpathSync(cacheDir);
    const account = postgresAccount();
    const home = !account || canReach(account, cacheDir) ? cacheDir : SYSTEM_CACHE;
    const prefix = await installFromConda(children, join(home, 'databases'), DATABASES);
    return { bin: join(prefix, 'bin'), account, ...(await installKafka(children, cacheDir)) };
  } finally {
    process.umask(mask);
  }
}
