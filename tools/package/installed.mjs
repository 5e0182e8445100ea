// A user's project outside the checkout, with Carethread installed in it.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Without what `npm run` and the developer set for this checkout. The registry and the cache stay. */
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(CARETHREAD_|PORT$|GIT_(DIR|INDEX)|npm_(package|lifecycle)_|npm_config_(local_prefix|ignore_scripts|loglevel))/.test(
        name,
      ),
  ),
);

export const environmentWith = (more) => ({ ...inherited, ...more });

export async function run(command, args, { cwd, env }) {
  const options = { cwd, env: environmentWith(env), maxBuffer: 2 ** 26 };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export async function install(folder, source, env) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"private": true, "type": "module"}');
  const place = { cwd: folder, env };
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], place);
  const bin = join(folder, 'node_modules/.bin/carethread');
  return {
    ...place,
    bin,
    carethread: (...args) => run(bin, args, place),
    node: (args, more) => run(process.execPath, args, { cwd: folder, env: { ...env, ...more } }),
  };
}
