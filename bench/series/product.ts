import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { freePort } from '../../tools/stack/ports.mjs';

export type Call = (method: string, path: string, body?: string, headers?: Record<string, string>) => Promise<string>;

export const databaseUrlIn = (folder: string): string =>
  z.object({ databaseUrl: z.string() }).parse(JSON.parse(readFileSync(join(folder, 'stack/stack.json'), 'utf8')))
    .databaseUrl;

/** Runs the built product on a folder, as one process or as the whole local stack. */
export async function withProduct(folder: string, cluster: boolean, use: (call: Call) => Promise<void>): Promise<void> {
  const [port, key] = [await freePort(), randomUUID()];
  const settings = { PORT: String(port), CARETHREAD_DATA_DIR: folder, CARETHREAD_API_KEY: key };
  const child = spawn(process.execPath, cluster ? ['tools/stack/main.mjs'] : ['dist/standalone/main.js', 'serve'], {
    env: { ...process.env, ...settings, CARETHREAD_LOG_LEVEL: 'warn' },
    stdio: ['ignore', 2, 2],
  });
  const closed = once(child, 'close');
  const call: Call = async (method, path, body, own) => {
    const headers = { authorization: `Bearer ${key}`, ...(body && { 'content-type': 'application/json' }), ...own };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return response.text();
  };
  try {
    while (!(await call('GET', '/readyz').catch(() => undefined))) {
      if (child.exitCode !== null) throw new Error('the product did not start');
      await sleep(200);
    }
    await use(call);
  } finally {
    child.kill();
    await closed;
  }
}
