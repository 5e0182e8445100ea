import { chownSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../ports.mjs';
import { ask } from '../readiness.mjs';

const USER = 'postgres';
const DATABASE = 'carethread';

export async function startPostgres(children, { bin, account }, { folder, log, password, tls }) {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (account) chownSync(folder, account.uid, account.gid);
  // The account cannot walk down through root's private folders, so it is handed its own as an open descriptor.
  const home = account ? '/proc/self/fd/3' : folder;
  const command = (program, args) => ({
    name: program === 'postgres' ? 'PostgreSQL' : program,
    file: join(bin, program),
    args,
    cwd: '/',
    // The caller's PG* variables are meant for another server.
    env: { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' },
    log,
    ...(account && { account, folder }),
  });

  if (!existsSync(join(folder, 'data'))) await createCluster(children, command, { folder, home, account, password });
  // The data folder's lock says that no server is running; PostgreSQL would be misled by a reused or unreaped pid.
  rmSync(join(folder, 'data', 'postmaster.pid'), { force: true });

  const port = await freePort();
  const settings = {
    port,
    listen_addresses: LOOPBACK,
    unix_socket_directories: '',
    max_connections: 200,
    // Ends a long query whose client was killed, which would otherwise outlive the stack.
    client_connection_check_interval: '1s',
    ...(tls && placeCertificate(join(folder, 'data'), account, tls)),
  };
  const options = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  // SIGTERM would wait for every client to leave. SIGQUIT writes no checkpoint, so the next start recovers from the log.
  const signals = { stopSignal: 'SIGINT', crashSignal: 'SIGQUIT' };
  const pid = children.serve({ ...command('postgres', ['-D', join(home, 'data'), ...options]), ...signals });
  const address = `postgres://${USER}:${password}@${LOOPBACK}:${port}/${DATABASE}`;
  return { pid, port, address, isReady: () => asksForPassword(port) };
}

/** PostgreSQL takes a key only from a file of its own account's. These are its default names. */
function placeCertificate(data, account, { cert, key }) {
  for (const [name, pem] of Object.entries({ 'server.crt': cert, 'server.key': key })) {
    writeFileSync(join(data, name), pem, { mode: 0o600 });
    if (account) chownSync(join(data, name), account.uid, account.gid);
  }
  return { ssl: 'on' };
}

/** Built aside and renamed, so that an interrupted start leaves no half-made cluster. */
async function createCluster(children, command, { folder, home, account, password }) {
  rmSync(join(folder, 'partial'), { recursive: true, force: true, maxRetries: 5 });
  const passwordFile = join(folder, 'password');
  writeFileSync(passwordFile, password, { mode: 0o600 });
  if (account) chownSync(passwordFile, account.uid, account.gid);

  const partial = join(home, 'partial');
  await children.run(
    command('initdb', [
      `--pgdata=${partial}`,
      `--username=${USER}`,
      `--pwfile=${join(home, 'password')}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale-provider=builtin',
      '--builtin-locale=C.UTF-8',
    ]),
  );
  await children.run({
    ...command('postgres', ['--single', '-D', partial, '-c', 'exit_on_error=on', 'postgres']),
    input: `CREATE DATABASE ${DATABASE}\n`,
  });
  rmSync(passwordFile);
  renameSync(join(folder, 'partial'), join(folder, 'data'));
}

/** A start-up message of protocol 3.0 gets an authentication request ("R") once recovery is over, and an error before. */
async function asksForPassword(port) {
  const parameters = Buffer.from(`user\0${USER}\0\0`);
  const header = Buffer.alloc(8);
  header.writeInt32BE(header.length + parameters.length, 0);
  header.writeInt16BE(3, 4);
  return (await ask(port, Buffer.concat([header, parameters]))).toString().startsWith('R');
}
