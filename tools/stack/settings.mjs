import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const MODES = new Map([
  [undefined, 'full'],
  ['--servers-only', 'servers-only'],
  ['--install-only', 'install-only'],
]);

export function readSettings(args, env) {
  const mode = MODES.get(args[0]);
  if (!mode || args.length > 1) throw new Error('usage: node tools/stack/main.mjs [--servers-only | --install-only]');
  if (process.platform === 'win32') throw new Error('the stack needs Linux or macOS: on Windows, use WSL');

  const root = fileURLToPath(new URL('../..', import.meta.url));
  const dataDir = resolve(env.CARETHREAD_DATA_DIR || join(root, '.carethread'));
  const settings = { mode, root, dataDir, stackDir: join(dataDir, 'stack'), cacheDir: join(root, '.cache', 'stack') };
  const certificates = env.CARETHREAD_STACK_CERTIFICATES && resolve(env.CARETHREAD_STACK_CERTIFICATES);
  if (mode !== 'full') return { ...settings, certificates };
  if (certificates) throw new Error('CARETHREAD_STACK_CERTIFICATES needs --servers-only');

  const port = parsePort(env.PORT || '8080');
  if (!existsSync(join(root, 'dist', 'standalone', 'main.js'))) {
    throw new Error('the services are not built: `npm run stack` builds them first');
  }
  return { ...settings, port };
}

function parsePort(text) {
  const port = Number(text);
  if (/^\d+$/.test(text) && port >= 1 && port <= 65535) return port;
  throw new Error(`PORT must be a number from 1 to 65535, not ${JSON.stringify(text)}`);
}
