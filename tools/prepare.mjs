// Installs and builds, skipping what is already done. It runs before any package is there, so it imports none.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildConsole } from './build-console.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

const REVISION_THREAD = 'services/consolidation/src/cases/revision-thread.ts';

/** What the command line loads only when it is needed, what runs in a thread, and the SDK. */
const MORE_ENTRIES = {
  'consolidation/revision-thread': REVISION_THREAD,
  'standalone/revision-thread': REVISION_THREAD,
  'standalone/server': 'services/standalone/src/server.ts',
  'standalone/mcp': 'services/standalone/src/mcp.ts',
  'standalone/task-folder': 'services/standalone/src/task-folder.ts',
  'sdk/index': 'libs/client/src/index.ts',
  'sdk/ai': 'libs/client/src/ai.ts',
};

function digestOf(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

export async function unlessDone(stampFile, files, work) {
  const stamp = join(root, stampFile);
  const digest = digestOf(files);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await work();
  writeFileSync(stamp, digest);
}

/** Whether npm's own record of what it installed matches the lockfile, as after `npm install` by hand. */
function installed() {
  const packagesIn = (file) => JSON.parse(readFileSync(join(root, file), 'utf8')).packages;
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  const present = packagesIn('node_modules/.package-lock.json');
  const locked = packagesIn('package-lock.json');
  // Optional only so that a failed install script cannot break an install. One without scripts brings them back.
  if (Object.keys(locked[''].optionalDependencies ?? {}).some((name) => !present[`node_modules/${name}`])) return false;
  return Object.entries(locked).every(
    ([path, { version, optional, devOptional }]) =>
      path === '' || (present[path] ? present[path].version === version : optional || devOptional),
  );
}

function install() {
  console.error('Installing dependencies. This happens once, and takes a minute or two.');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return;
  console.error('carethread: the dependencies could not be installed; npm gives the cause above');
  process.exit(1);
}

async function build() {
  const { bundle } = await import('./bundle.mjs');
  const services = readdirSync(join(root, 'services')).filter((name) => name !== 'console');
  const entryPoints = Object.fromEntries(services.map((name) => [`${name}/main`, `services/${name}/src/main.ts`]));
  const { outputFiles } = await bundle({
    entryPoints: { ...entryPoints, ...MORE_ENTRIES },
    external: ['./server.js', './mcp.js', './task-folder.js'],
    outdir: 'dist',
    write: false,
  });
  // Renamed into place, so that a process starting meanwhile never reads half a file.
  for (const { path, contents } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, contents);
    renameSync(`${path}.${process.pid}`, path);
  }
}

export const sourcesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => /\.\w+$/.test(file) && !file.includes('node_modules') && !/\.(spec|fixture)\.ts$/.test(file))
    .map((file) => join(folder, file))
    .sort();

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`carethread: Node 20.19 or later is needed, and this is ${process.versions.node}`);
  process.exit(1);
}
if (!installed()) install();
const consoleSources = sourcesIn('services/console');
await unlessDone(
  'dist/.built',
  [
    ...sourcesIn('libs'),
    ...sourcesIn('services').filter((file) => !consoleSources.includes(file)),
    'package.json',
    'tools/bundle.mjs',
    'tsconfig.base.json',
  ],
  build,
);
await unlessDone(
  'dist/console/.built',
  [...consoleSources, ...sourcesIn('libs/demo'), 'package-lock.json'],
  buildConsole,
);
