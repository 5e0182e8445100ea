import { spawnSync } from 'node:child_process';
import { renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** In a process of its own, since the one that prepares goes on to be the product, and would keep Vite in memory. */
export function buildConsole() {
  const vite = join(dirname(createRequire(import.meta.url).resolve('vite/package.json')), 'bin/vite.js');
  const built = join(root, 'dist/console');
  const draft = `${built}.${process.pid}`;
  const { status } = spawnSync(
    process.execPath,
    [vite, 'build', '--outDir', draft, '--emptyOutDir', '--logLevel', 'warn'],
    {
      cwd: join(root, 'services/console'),
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: ['ignore', 2, 2],
    },
  );
  if (status !== 0) {
    console.error('carethread: the console could not be built; Vite gives the cause above');
    process.exit(1);
  }
  rmSync(built, { recursive: true, force: true });
  renameSync(draft, built);
}
