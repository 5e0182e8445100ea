// How a command finds the server of a data folder. It has an entry of its own, so that a command need not load the rest.
import { createHmac, randomBytes } from 'node:crypto';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';

export const PROOF_PATH = '/address-proof';

const FILE = 'server.json';
const PROOF_TIMEOUT_MS = 10_000;
const LOOPBACK: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

interface Address {
  url: string;
  pid: number;
  /** Dies with its process, so whoever takes the port afterwards cannot pass for it. */
  secret: string;
}

const proofOf = (secret: string, challenge: string) => createHmac('sha256', secret).update(challenge).digest('hex');

function recordedIn(folder: string): Address | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, FILE), 'utf8')) as Address;
  } catch {
    return undefined;
  }
}

/** A server's side: it leaves its address in the folder, and proves on request that the address is still its own. */
export function ownAddress(folder: string, host: string, port: number) {
  const [path, secret, name] = [join(folder, FILE), randomBytes(32).toString('hex'), LOOPBACK[host] ?? host];
  const address: Address = { url: `http://${isIPv6(name) ? `[${name}]` : name}:${port}`, pid: process.pid, secret };
  return {
    prove: (challenge: string) => proofOf(secret, challenge),
    /** False where there is no folder to write in, as is usual in a cluster. */
    record(): boolean {
      try {
        writeFileSync(`${path}.${process.pid}`, JSON.stringify(address), { mode: 0o600 });
        renameSync(`${path}.${process.pid}`, path);
        return true;
      } catch {
        return false;
      }
    },
    remove(): void {
      if (recordedIn(folder)?.secret === secret) rmSync(path, { force: true });
    },
  };
}

/** The URL of the folder's server, if one is running and proves that it is that server. */
export async function findServer(folder: string): Promise<string | undefined> {
  const address = recordedIn(folder);
  if (!address) return undefined;
  const challenge = randomBytes(16).toString('hex');
  try {
    process.kill(address.pid, 0);
    const response = await fetch(`${address.url}${PROOF_PATH}?challenge=${challenge}`, {
      redirect: 'error',
      signal: AbortSignal.timeout(PROOF_TIMEOUT_MS),
    });
    return (await response.text()) === proofOf(address.secret, challenge) ? address.url : undefined;
  } catch {
    return undefined;
  }
}
