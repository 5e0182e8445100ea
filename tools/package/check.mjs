// npm run test:package [-- tarball|git]: installs Carethread as users do, and uses it. The two ways run side by side.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { freePort } from '../stack/ports.mjs';
import { environmentWith, install, run } from './installed.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'carethread-package-'));
const XDG_CACHE_HOME = join(scratch, 'caches');

// The checkout's model is put where an installed copy looks by default, which saves a download.
mkdirSync(join(root, '.cache/models'), { recursive: true });
mkdirSync(join(XDG_CACHE_HOME, 'carethread'), { recursive: true });
symlinkSync(join(root, '.cache/models'), join(XDG_CACHE_HOME, 'carethread/models'));

async function tarball() {
  const printed = await run('npm', ['pack', '--silent', '--pack-destination', scratch], { cwd: root });
  return join(scratch, printed.trim().split('\n').at(-1));
}

/** The working tree, not HEAD, so that a change can be checked before it is committed. */
async function gitUrl() {
  const repository = join(scratch, 'carethread.git');
  const settings = ['user.name=Check', 'user.email=check@example.org', 'commit.gpgsign=false'].flatMap((one) => [
    '-c',
    one,
  ]);
  const git = (...args) =>
    run('git', [...settings, '--git-dir', repository, '--work-tree', root, ...args], { cwd: root });
  await run('git', ['init', '--bare', repository], { cwd: scratch });
  await git('add', '--all');
  await git('commit', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

async function checkServe({ cwd, env, bin, carethread, node }, embedder) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const options = { cwd, env: environmentWith(env), stdio: ['ignore', 'ignore', 'inherit'] };
  const server = spawn(bin, ['serve', '--port', String(port)], options);
  const exited = once(server, 'exit');
  try {
    while (!existsSync(join(cwd, '.carethread/server.json'))) {
      assert.equal(server.exitCode ?? server.signalCode, null, 'the server did not start');
      await sleep(200);
    }
    assert.match((await (await fetch(`${url}/readyz`)).json()).embedder, embedder);
    assert.match(await (await fetch(url)).text(), /<script [^>]*src=/, 'the console is not served');
    assert.equal(JSON.parse(await carethread('doctor', '--json')).ok, true);
    const access = {
      CARETHREAD_URL: url,
      CARETHREAD_API_KEY: readFileSync(join(cwd, '.carethread/api.key'), 'utf8').trim(),
    };
    copyFileSync(join(cwd, 'node_modules/carethread/examples/health-assistant.mjs'), join(cwd, 'example.mjs'));
    assert.match(await node(['example.mjs'], access), /Fired: Ring/);
    await carethread('remember', 'I am allergic to latex.');
  } finally {
    server.kill();
    await exited;
  }
  assert.equal(existsSync(join(cwd, '.cache')), false, "a cache was left in the user's project");
}

async function checkTypes({ cwd, node }) {
  copyFileSync(join(root, 'tools/package/consumer.mts.txt'), join(cwd, 'consumer.mts'));
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --target es2022'.split(' ');
  await node([createRequire(import.meta.url).resolve('typescript/bin/tsc'), ...flags, 'consumer.mts']);
  await node(['--input-type=module', '--eval', "import { memoryMiddleware } from 'carethread/ai'"]);
}

// Neither way downloads CUDA. For git, the script that would is made to fail, as it does behind a firewall.
const WAYS = {
  tarball: { source: tarball, onnx: 'skip', embedder: /^ready/ },
  git: { source: gitUrl, onnx: 'no-such-part', embedder: /^unavailable/ },
};

describe('the package', { concurrency: true }, () => {
  after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
    it(`installs from ${name}`, async (test) => {
      const { source, onnx, embedder } = WAYS[name];
      const env = { XDG_CACHE_HOME, ONNXRUNTIME_NODE_INSTALL: onnx };
      const project = await install(join(scratch, name), await source(), env);
      await test.test('the SDK has its types', () => checkTypes(project));
      await test.test('serve', () => checkServe(project, embedder));
      await test.test('demo', async () => assert.match(await project.carethread('demo'), /fired: Ring/));
      if (name !== 'tarball') return;
      await test.test('a command starts its own server, and stops it', async () => {
        assert.match(await project.carethread('profile'), /latex/i);
        assert.equal(existsSync(join(project.cwd, '.carethread/server.json')), false);
      });
    });
  }
});
