import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../ports.mjs';
import { ask } from '../readiness.mjs';
import { secureKafka } from './kafka-security.mjs';

export const JVM_OPTIONS = [
  '-Xms128m',
  '-Xmx512m',
  // On two cores, the optimising compiler and a parallel collector cost more than they give.
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:+ExitOnOutOfMemoryError',
  '-Djava.net.preferIPv4Stack=true',
  '-Dorg.slf4j.simpleLogger.showDateTime=true',
  "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
];

// ApiVersions v0: length, API key 18, version 0, correlation id 1, no client id.
const API_VERSIONS = Buffer.from(['0000000a', '0012', '0000', '00000001', 'ffff'].join(''), 'hex');

export async function startKafka(children, { java, classPath }, { folder, log, tls }) {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const port = await freePort();
  const open = brokerSettings(port, await freePort());
  const security = tls && (await secureKafka(folder, open, tls));
  const lines = Object.entries({ ...open, ...security?.settings }).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(join(folder, 'server.properties'), lines.join(''), { mode: 0o600 });

  const command = (name, ...args) => ({
    name,
    file: java,
    args: [...JVM_OPTIONS, '-cp', classPath, ...args],
    cwd: folder,
    // Java decodes file names by the locale, and under "C" cannot open a path that is not ASCII.
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    log,
  });
  if (!existsSync(join(folder, 'data', 'meta.properties'))) {
    const options = ['--config=server.properties', `--cluster-id=${randomBytes(16).toString('base64url')}`];
    await children.run(
      command(
        "Kafka's storage tool",
        'kafka.tools.StorageTool',
        'format',
        ...options,
        ...(security?.formatOptions ?? []),
      ),
    );
  }
  const pid = children.serve(command('Kafka', 'kafka.Kafka', 'server.properties'));
  const isReady = async () => (await ask(port, API_VERSIONS)).length > 0;
  return { pid, port, address: `${LOOPBACK}:${port}`, isReady, secured: security?.manifest };
}

function brokerSettings(port, controllerPort) {
  return {
    'process.roles': 'broker,controller',
    'node.id': 1,
    // A static quorum keeps no address on disk, so the ports may differ on every start.
    'controller.quorum.voters': `1@${LOOPBACK}:${controllerPort}`,
    'controller.listener.names': 'CONTROLLER',
    listeners: `PLAINTEXT://${LOOPBACK}:${port},CONTROLLER://${LOOPBACK}:${controllerPort}`,
    'advertised.listeners': `PLAINTEXT://${LOOPBACK}:${port}`,
    'log.dirs': 'data',
    'auto.create.topics.enable': false,
    'default.replication.factor': 1,
    'offsets.topic.replication.factor': 1,
    'offsets.topic.num.partitions': 2,
    'transaction.state.log.replication.factor': 1,
    'transaction.state.log.min.isr': 1,
    'transaction.state.log.num.partitions': 2,
    'group.initial.rebalance.delay.ms': 0,
    'group.min.session.timeout.ms': 1000,
    // After a kill, the broker cannot register again until its old session has lapsed.
    'broker.session.timeout.ms': 5000,
    'broker.heartbeat.interval.ms': 500,
    // The default would take a quarter of the heap.
    'log.cleaner.dedupe.buffer.size': 8 * 1024 * 1024,
    'num.network.threads': 2,
    'num.io.threads': 4,
    'background.threads': 2,
  };
}
