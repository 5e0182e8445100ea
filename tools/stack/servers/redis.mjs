import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../ports.mjs';
import { ask } from '../readiness.mjs';

export async function startRedis(children, { bin }, { folder, log, password, tls }) {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const port = await freePort();
  const tlsPort = tls && (await freePort());
  const settings = [
    `bind ${LOOPBACK}`,
    `port ${port}`,
    `requirepass ${password}`,
    'maxmemory-policy noeviction',
    'appendonly yes',
    'save ""',
    ...(tls ? tlsSettings(folder, tlsPort, tls) : []),
  ];
  // In a file, because any user can read a command line.
  writeFileSync(join(folder, 'redis.conf'), `${settings.join('\n')}\n`, { mode: 0o600 });

  const pid = children.serve({
    name: 'Redis',
    file: join(bin, 'redis-server'),
    args: ['redis.conf'],
    cwd: folder,
    // Redis will not start under a locale that the machine lacks.
    env: { LC_ALL: 'C' },
    log,
  });
  const isReady = async () => (await ask(port, `AUTH ${password}\r\nPING\r\n`)).includes('+PONG');
  return { pid, port, address: `redis://:${password}@${LOOPBACK}:${port}`, isReady, secured: { tlsPort } };
}

function tlsSettings(folder, port, tls) {
  for (const name of ['ca', 'cert', 'key']) writeFileSync(join(folder, `${name}.pem`), tls[name], { mode: 0o600 });
  return [
    `tls-port ${port}`,
    'tls-ca-cert-file ca.pem',
    'tls-cert-file cert.pem',
    'tls-key-file key.pem',
    'tls-auth-clients optional',
  ];
}
