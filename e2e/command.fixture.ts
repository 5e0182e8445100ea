import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export const MAIN = 'dist/standalone/main.js';

/** Runs a script to its end, with none of the developer's own Carethread settings. */
export async function runNode(args: string[], env: object, input = '') {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('CARETHREAD_'));
  const child = spawn(process.execPath, args, { env: { ...Object.fromEntries(inherited), ...env } });
  child.stdin.on('error', () => undefined).end(input);
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, out, err };
}
