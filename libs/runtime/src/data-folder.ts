import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, linkSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEY_BYTES } from '@carethread/store';
import type { Settings } from './settings';
import { StartError } from './start-error';

const MAX_SOCKET_PATH = 100;

function ensureFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new StartError(
      `the data folder ${folder} cannot be made (${(error as NodeJS.ErrnoException).code}): set CARETHREAD_DATA_DIR`,
    );
  }
}

/** Reads a secret from the data folder, making it first if need be. Of several processes that race, one wins. */
export function keptSecret(folder: string, name: string, make: () => string): string {
  const path = join(folder, name);
  if (!existsSync(path)) {
    ensureFolder(folder);
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, `${make()}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, 'utf8').trim();
}

function keyFrom(base64: string, origin: string): Buffer {
  const key = Buffer.from(base64, 'base64');
  if (key.length === KEY_BYTES) return key;
  throw new StartError(`${origin} must be ${KEY_BYTES} bytes in base64`);
}

export const databaseFolderIn = (folder: string): string => join(folder, 'postgres');

export function masterKeyOf(settings: Settings): Buffer {
  const given = settings.CARETHREAD_MASTER_KEY;
  if (given) return keyFrom(given, 'CARETHREAD_MASTER_KEY');
  const folder = settings.CARETHREAD_DATA_DIR;
  const kept = keptSecret(folder, 'master.key', () => {
    if (!existsSync(databaseFolderIn(folder))) return randomBytes(KEY_BYTES).toString('base64');
    throw new StartError(
      `${folder} has a database but no master.key: put its master key there, or give it as CARETHREAD_MASTER_KEY`,
    );
  });
  return keyFrom(kept, 'master.key in the data folder');
}

export const otherMasterKeysOf = (settings: Settings): Buffer[] =>
  settings.CARETHREAD_OTHER_MASTER_KEYS.map((key) => keyFrom(key, 'each of CARETHREAD_OTHER_MASTER_KEYS'));

function lockAddress(folder: string): string {
  const name = `carethread-${createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\?\\pipe\\${name}`;
  const inside = join(folder, 'lock');
  return Buffer.byteLength(inside) < MAX_SOCKET_PATH ? inside : join(tmpdir(), name);
}

/** A second process would corrupt PGlite. The lock is a listening socket, since that dies with its process and a file does not. */
export async function lockFolder(folder: string): Promise<() => void> {
  ensureFolder(folder);
  const address = lockAddress(folder);
  const inUse = new StartError(
    `the data folder ${folder} is in use by another Carethread: stop that one, or set CARETHREAD_DATA_DIR`,
  );
  const probe = connect(address);
  const refusal = await once(probe, 'connect').then(
    () => undefined,
    (error: NodeJS.ErrnoException) => error.code,
  );
  probe.destroy();
  if (!refusal) throw inUse;
  if (refusal === 'ECONNREFUSED') rmSync(address, { force: true });

  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw code === 'EADDRINUSE' ? inUse : new StartError(`the data folder ${folder} cannot be written (${code})`);
  });
  return () => void server.close();
}
