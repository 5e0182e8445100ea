import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartError } from '@carethread/runtime';
import { newApiKey } from '@carethread/store';
import { freePort } from '../cli/free-port';

export type Call = <T>(method: string, path: string, body?: unknown) => Promise<T>;

/** Runs the embedded product on a folder that is thrown away, so that nobody's real data or port is touched. */
export async function withScratchProduct(use: (call: Call) => Promise<void>): Promise<void> {
  const [folder, port, key] = [mkdtempSync(join(tmpdir(), 'carethread-demo-')), await freePort(), newApiKey()];
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^CARETHREAD_(?!EMBEDDING_MODEL|MODEL_CACHE)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PORT: String(port),
    CARETHREAD_DATA_DIR: folder,
    CARETHREAD_API_KEY: key,
    CARETHREAD_LOG_LEVEL: 'warn',
  };
  const child = spawn(process.execPath, [process.argv[1] as string, 'serve'], { env, stdio: ['ignore', 2, 2] });
  const closed = once(child, 'close');
  process.once('exit', () => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  const call: Call = async <T>(method: string, path: string, body?: unknown) => {
    const headers = {
      authorization: `Bearer ${key}`,
      ...(body !== undefined && { 'content-type': 'application/json' }),
    };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new StartError(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as T;
  };
  try {
    while (!(await call('GET', '/readyz').catch(() => undefined))) {
      if (child.exitCode !== null) throw new StartError('the product did not start');
      await sleep(200);
    }
    await use(call);
  } finally {
    child.kill();
    await closed;
  }
}
