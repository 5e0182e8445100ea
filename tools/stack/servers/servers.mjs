import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, writeJson } from '../json-file.mjs';
import { waitUntil } from '../readiness.mjs';
import { say } from '../say.mjs';
import { readCertificates } from './certificates.mjs';
import { startKafka } from './kafka.mjs';
import { startPostgres } from './postgres.mjs';
import { startRedis } from './redis.mjs';

const READY_LIMIT_MINUTES = 5;

/** Starts the three servers side by side, and once all of them answer returns their addresses and a way to crash one. */
export async function startServers(children, programs, { stackDir, certificates }) {
  const passwords = loadPasswords(stackDir);
  const tls = certificates && readCertificates(certificates);
  const logs = join(stackDir, 'logs');
  mkdirSync(logs, { recursive: true, mode: 0o700 });
  say(`starting Kafka, PostgreSQL and Redis; their logs are in ${logs}`);

  const servers = {};
  const waits = {};
  async function start(name, startServer) {
    const log = join(logs, `${name}.log`);
    const place = { folder: join(stackDir, name), log, password: passwords[name], tls };
    const { pid, port, address, isReady, secured } = await startServer(children, programs, place);
    const complaint = `${name} did not answer within ${READY_LIMIT_MINUTES} minutes: see ${log}`;
    waits[name] = () => waitUntil(isReady, READY_LIMIT_MINUTES * 60_000, complaint);
    await waits[name]();
    servers[name] = { pid, port, ...secured };
    return address;
  }

  const [kafkaBrokers, databaseUrl, redisUrl] = await Promise.all([
    start('kafka', startKafka),
    start('postgres', startPostgres),
    start('redis', startRedis),
  ]);

  async function crash(name, downMs) {
    const was = servers[name].pid;
    const { how, pid } = await children.crash(was, downMs);
    servers[name].pid = pid;
    await waits[name]();
    return { how, was, pid };
  }
  return { addresses: { databaseUrl, kafkaBrokers, redisUrl, servers }, crash };
}

function loadPasswords(stackDir) {
  const path = join(stackDir, 'passwords.json');
  if (!existsSync(path)) {
    if (existsSync(join(stackDir, 'postgres', 'data'))) {
      throw new Error(`${path} is missing, and the database beside it needs its password: restore the file`);
    }
    writeJson(path, { postgres: randomBytes(24).toString('hex'), redis: randomBytes(24).toString('hex') });
  }
  return readJson(path);
}
