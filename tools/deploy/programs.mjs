import { execFile } from 'node:child_process';
import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { installFromConda } from '../stack/install/conda.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const PACKAGES = ['kubernetes-helm=4', 'kubernetes-server=1.34', 'kubernetes-client=1.34', 'etcd', 'docker-compose=5'];

/**
 * Installs what is missing. The programs get a home in `scratch` and none of the caller's environment, so they cannot
 * find the caller's cluster or engine.
 */
export async function installPrograms(children, scratch) {
  const cache = join(ROOT, '.cache', 'stack');
  mkdirSync(cache, { recursive: true });
  const bin = join(await installFromConda(children, join(realpathSync(cache), 'kubernetes'), PACKAGES), 'bin');
  const kubeconfig = join(scratch, 'kubeconfig');

  async function run(program, args, input) {
    const options = { cwd: ROOT, env: { HOME: scratch }, maxBuffer: 2 ** 26 };
    const running = promisify(execFile)(join(bin, program), args, options);
    running.child.stdin.on('error', () => {}).end(input && JSON.stringify(input));
    return (await running).stdout;
  }

  return {
    bin,
    scratch,
    kubeconfig,
    helm: (args, input) => run('helm', ['--kubeconfig', kubeconfig, ...args], input),
    kubectl: (args, input) => run('kubectl', ['--kubeconfig', kubeconfig, ...args], input),
    composeConfig: (options) => run('docker-compose', [...options, 'config', '--format', 'json']),
  };
}
