// Reads as much of the Dockerfile language as deploy/Dockerfile uses, and refuses the rest.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './programs.mjs';

const linesOf = (file) =>
  readFileSync(join(ROOT, file), 'utf8')
    .replaceAll('\\\n', ' ')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'));

const expanded = (text, variables) => text.replace(/\$\{(\w+)\}/g, (_, name) => variables[name]);

const pairsIn = (words) =>
  Object.fromEntries(words.filter((word) => word.includes('=')).map((word) => word.split('=')));

/** The stages, in order. The last is the image. */
export function readDockerfile() {
  const stages = [];
  let stage = { args: {} };
  const globals = stage.args;
  for (const line of linesOf('deploy/Dockerfile')) {
    const [instruction, ...all] = line.split(/\s+/);
    const options = pairsIn(
      all.slice(
        0,
        Math.max(
          0,
          all.findIndex((word) => !word.startsWith('--')),
        ),
      ),
    );
    const words = all.slice(all.findIndex((word) => !word.startsWith('--')));
    const { workdir, args, env } = stage;

    if (instruction === 'FROM') {
      const parent = stages.find(({ name }) => name === words[0]);
      const base = parent?.base ?? expanded(words[0], globals);
      const inherited = { workdir: parent?.workdir ?? '/', env: { ...parent?.env } };
      stages.push(
        (stage = { name: words[2] ?? 'image', base, parent: parent?.name, ...inherited, args: {}, steps: [] }),
      );
    } else if (instruction === 'ARG') Object.assign(args, pairsIn(words));
    else if (instruction === 'ENV') Object.assign(env, pairsIn(words.map((word) => expanded(word, args))));
    else if (instruction === 'WORKDIR') stage.workdir = words[0];
    else if (instruction === 'USER') stage.user = words[0];
    else if (instruction === 'CMD') stage.command = JSON.parse(words.join(' '));
    else if (instruction === 'RUN') stage.steps.push({ workdir, script: words.join(' '), env: { ...args, ...env } });
    else if (instruction === 'COPY')
      stage.steps.push({ workdir, from: options['--from'], sources: words.slice(0, -1), to: words.at(-1) });
    else if (!['LABEL', 'EXPOSE'].includes(instruction))
      throw new Error(`deploy/Dockerfile: ${instruction} is not understood`);
  }
  return stages;
}

/** The files and folders that .dockerignore lets through. */
export function readContext() {
  const [first, ...rest] = linesOf('.dockerignore');
  if (first !== '*' || !rest.every((line) => /^![\w./-]+$/.test(line))) {
    throw new Error('.dockerignore must be `*`, and then a `!PATH` for each thing that the build needs');
  }
  return rest.map((line) => line.slice(1));
}
