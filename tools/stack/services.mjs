import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, requireFreePort } from './ports.mjs';
import { answersReadyz, waitUntil } from './readiness.mjs';
import { say } from './say.mjs';

const WORKERS = ['perception', 'reasoning', 'action', 'induction', 'consolidation', 'trigger'];
// A first start may download the embedding model.
const READY_LIMIT_MINUTES = 10;
const RESTART_LIMIT = 5;
const HEALTHY_RUN_MS = 60_000;
const FIRST_BACK_OFF_MS = 250;

export async function startServices(children, manifest, servers, { root, dataDir, port: gatewayPort }) {
  const command = (name, port, ...args) => ({
    name,
    file: process.execPath,
    args: [join('dist', name, 'main.js'), ...args],
    cwd: root,
    env: {
      ...process.env,
      CARETHREAD_DATABASE_URL: servers.databaseUrl,
      CARETHREAD_KAFKA_BROKERS: servers.kafkaBrokers,
      CARETHREAD_REDIS_URL: servers.redisUrl,
      CARETHREAD_DATA_DIR: dataDir,
      PORT: String(port),
    },
  });

  const replicas = new Map();
  async function start(name, port, label = name) {
    const replica = { port, label };
    replicas.set(label, replica);
    const onChange = (pid) => manifest.setProcess(label, pid && { pid, port });
    keepRunning(children, command(name, port), replica, onChange).catch(children.fail);
    await untilReady(replica);
    return replica;
  }

  await children.run({ ...command('standalone', await freePort(), 'migrate'), name: 'the migration' });
  await Promise.all(WORKERS.map(async (name) => start(name, await freePort())));
  // Had something taken the port meanwhile, its /readyz could pass for the gateway's.
  await requireFreePort(gatewayPort);
  await start('gateway', gatewayPort);

  return {
    /** Kills a replica, and waits until the one that takes its place is ready. */
    async kill(label) {
      const replica = replicas.get(label);
      const { pid: was, kill, ended } = replica.child;
      kill('SIGKILL');
      const { how } = await ended;
      await untilReady(replica);
      return { how, was, pid: replica.child.pid };
    },
    /** Starts a service's second replica, which is listed as `NAME-2`. */
    async add(name) {
      const label = `${name}-2`;
      if (replicas.has(label)) throw new Error(`${label} is running already`);
      return { pid: (await start(name, await freePort(), label)).child.pid };
    },
    /** Stops a replica for good, as scaling down does. */
    async remove(label) {
      const { pid: was, kill, ended } = Object.assign(replicas.get(label), { removed: true }).child;
      replicas.delete(label);
      kill('SIGTERM');
      return { how: (await ended).how, was };
    },
  };
}

const untilReady = ({ label, port }) =>
  waitUntil(
    () => answersReadyz(port),
    READY_LIMIT_MINUTES * 60_000,
    `${label} did not answer 200 on /readyz within ${READY_LIMIT_MINUTES} minutes`,
  );

async function keepRunning(children, command, replica, onChange) {
  for (let deaths = 1; ; deaths += 1) {
    const startedAt = performance.now();
    const child = (replica.child = children.start(command));
    onChange(child.pid);
    const { how } = await child.ended;
    onChange(undefined);
    if (replica.removed) return;

    if (performance.now() - startedAt > HEALTHY_RUN_MS) deaths = 1;
    if (deaths > RESTART_LIMIT) {
      throw new Error(`${command.name} died ${deaths} times in a row, and last ${how}: see its output above`);
    }
    const backOffMs = FIRST_BACK_OFF_MS * 2 ** (deaths - 1);
    say(`${command.name} ${how}; restarting it in ${backOffMs} ms`);
    await sleep(backOffMs);
  }
}
