// Runs Schemathesis against the product, started on a scratch folder, and fails on any 5xx.
// Usage: npm run fuzz -- [EXAMPLES] [SEED]
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort } from '../stack/ports.mjs';
import { configOf, seed } from './seed.mjs';

const VERSION = '4.32.5';
const START_LIMIT_MS = 300_000;

const root = fileURLToPath(new URL('../..', import.meta.url));
const [examples = '20', randomSeed = '1'] = process.argv.slice(2);

const exitOf = async (program, args, cwd) => (await once(spawn(program, args, { cwd, stdio: 'inherit' }), 'close'))[0];

async function install() {
  const home = join(root, '.cache', `schemathesis-${VERSION}`);
  const program = join(home, 'bin/schemathesis');
  const failed =
    !existsSync(program) &&
    ((await exitOf('python3', ['-m', 'venv', home])) !== 0 ||
      (await exitOf(join(home, 'bin/pip'), ['install', '--quiet', '--no-compile', `schemathesis==${VERSION}`])) !== 0);
  if (failed) throw new Error('Schemathesis could not be installed: it needs Python 3.10 or later, with venv');
  return program;
}

/** It inherits no setting, so that it reaches no real database, model or webhook. */
function start(folder, port, key) {
  const settings = { PORT: port, CARETHREAD_DATA_DIR: join(folder, 'data'), CARETHREAD_API_KEY: key };
  const env = { ...settings, CARETHREAD_EMBEDDING_MODEL: 'none', CARETHREAD_LOG_LEVEL: 'error' };
  return spawn(process.execPath, ['dist/standalone/main.js', 'serve'], { cwd: root, env, stdio: 'inherit' });
}

async function ready(url, product) {
  for (const end = Date.now() + START_LIMIT_MS; product.exitCode === null && Date.now() < end; await sleep(200))
    if ((await fetch(`${url}/readyz`).catch(() => undefined))?.ok) return;
  throw new Error('the product did not start');
}

const schemathesis = await install();
const [folder, port, key] = [mkdtempSync(join(tmpdir(), 'carethread-fuzz-')), await freePort(), randomUUID()];
const url = `http://127.0.0.1:${port}`;
const product = start(folder, port, key);
const closed = once(product, 'close');
try {
  await ready(url, product);
  writeFileSync(join(folder, 'schemathesis.toml'), configOf(await seed(url, key)));
  const options = {
    header: `Authorization: Bearer ${key}`,
    checks: 'not_a_server_error',
    phases: 'fuzzing',
    // Bounded by count, not time, so that a slow machine skips no route and a seed repeats its run.
    'max-examples': examples,
    seed: randomSeed,
    workers: '2',
    'request-timeout': '60',
    'suppress-health-check': 'all',
    warnings: 'off',
  };
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  const status = await exitOf(schemathesis, ['run', `${url}/openapi.json`, '--no-shrink', ...flags], folder);
  process.exitCode = status === 0 ? 0 : 1;
} finally {
  product.kill();
  await closed;
  rmSync(folder, { recursive: true, force: true });
}
