// Carries out the Dockerfile without an engine: each stage is a folder, and the base image is its version of Node.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, statSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { installFromConda } from '../stack/install/conda.mjs';
import { readContext, readDockerfile } from './dockerfile.mjs';
import { ROOT } from './programs.mjs';

/** The caller's mirrors and proxies apply, but not what `npm run` and the test runner add about this checkout. */
const callersEnvironment = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry$)|NODE_(ENV|PATH)$|VITEST)/.test(name)),
  );

/** By hard links, since the packages are a gigabyte. No step changes a file in place. */
function link(source, target) {
  mkdirSync(target, { recursive: true });
  execFileSync('cp', ['-al', `${source}/.`, target]);
}

export async function buildImage(children, folder) {
  const stages = readDockerfile();
  const image = stages.at(-1);
  const base = await installFromConda(children, join(folder, 'base'), [`nodejs=${/^node:(\d+)/.exec(image.base)[1]}`]);
  const path = [join(base, 'bin'), '/usr/bin', '/bin'].join(delimiter);
  for (const entry of readContext()) cpSync(join(ROOT, entry), join(folder, 'context', entry), { recursive: true });

  for (const { name, parent, steps } of stages) {
    const root = join(folder, name);
    if (parent) link(join(folder, parent), root);
    for (const { workdir, script, env, from = 'context', sources = [], to } of steps) {
      const cwd = join(root, workdir);
      mkdirSync(cwd, { recursive: true });
      if (script) {
        const variables = { ...callersEnvironment(), ...env, PATH: path };
        await children.run({ name: `RUN ${script}`, file: 'sh', args: ['-c', script], cwd, env: variables });
      }
      for (const source of sources.map((relative) => join(folder, from, relative))) {
        const target = join(root, resolve(workdir, to));
        if (statSync(source).isDirectory()) link(source, target);
        else cpSync(source, to.endsWith('/') ? join(target, basename(source)) : target);
      }
    }
  }
  return { ...image, root: join(folder, image.name), path };
}
