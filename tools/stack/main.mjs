// Runs Carethread as seven processes on real Kafka, PostgreSQL and Redis. See docs/stack.md.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { install } from './install/install.mjs';
import { tryLock } from './lock.mjs';
import { Manifest } from './manifest.mjs';
import { takeOrders } from './orders.mjs';
import { requireFreePort } from './ports.mjs';
import { Children } from './processes/children.mjs';
import { say } from './say.mjs';
import { startServers } from './servers/servers.mjs';
import { startServices } from './services.mjs';
import { readSettings } from './settings.mjs';

const children = new Children();
let manifest;

async function claimDataFolder({ dataDir, stackDir }) {
  mkdirSync(stackDir, { recursive: true, mode: 0o700 });
  const { holder } = await tryLock(join(stackDir, 'lock'));
  if (holder) {
    throw new Error(
      `the data folder ${dataDir} is in use by a running stack (pid ${holder}): stop it or set CARETHREAD_DATA_DIR`,
    );
  }
  manifest = new Manifest(join(stackDir, 'stack.json'));
  await children.keepLedger(join(stackDir, 'children.json'));
}

async function run() {
  const settings = readSettings(process.argv.slice(2), process.env);
  if (settings.mode === 'install-only') {
    await install(children, settings);
    say('Kafka, PostgreSQL and Redis are installed');
    return;
  }

  await claimDataFolder(settings);
  if (settings.mode === 'full') await requireFreePort(settings.port);
  const programs = await install(children, settings);
  const { addresses: servers, crash } = await startServers(children, programs, settings);
  manifest.setServers(servers);

  if (settings.mode === 'servers-only') {
    say(`servers ready; their addresses are in ${manifest.path}`);
    return children.failure;
  }
  const services = await startServices(children, manifest, servers, settings);
  takeOrders({ ...services, crash: (name, downMs) => crash(name, downMs).finally(() => manifest.setServers(servers)) });
  say(`ready on http://127.0.0.1:${settings.port}`);
  return children.failure;
}

// The listeners stay on: npm forwards a signal that the group has already delivered, and the second must not cut the stop short.
const signalled = new Promise((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  // A parent that gives orders must not leave the stack behind.
  process.on('disconnect', resolve);
});
// A reader that has gone away is no reason to skip the orderly stop.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const failure = await Promise.race([run(), children.failure, signalled]).then(
  () => undefined,
  (error) => error,
);
manifest?.remove();
await children.stop();
if (failure) process.stderr.write(`stack: ${failure.message}\n`);
process.exit(failure ? 1 : 0);
