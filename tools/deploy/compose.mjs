import { execFileSync } from 'node:child_process';
import { mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './programs.mjs';

export const makeEnv = (folder, ...options) =>
  execFileSync('sh', [join(ROOT, 'deploy/make-env'), ...options], { cwd: folder, stdio: 'pipe' });

/** docker-compose.yml as Compose reads it in `folder`, so that the checkout's own .env plays no part. */
export async function readCompose({ composeConfig }, folder) {
  return JSON.parse(await composeConfig(['--file', 'docker-compose.yml', '--project-directory', folder]));
}

export function newProject({ scratch }, ...options) {
  const folder = mkdtempSync(join(scratch, 'project-'));
  symlinkSync(join(ROOT, 'deploy'), join(folder, 'deploy'));
  makeEnv(folder, ...options);
  return folder;
}
