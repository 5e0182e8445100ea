import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { readJson, writeJson } from '../json-file.mjs';
import { identify, killAll } from './identity.mjs';
import { launch } from './launch.mjs';

const CLIENT_GRACE_MS = 7_000;
const SERVER_GRACE_MS = 5_000;
const KILL_GRACE_MS = 1_000;
const NEVER = new Promise(() => {});

/**
 * Everything that the stack has started.
 *
 * The children live outside the supervisor's process group, or Ctrl-C would take the servers away from services that
 * are still finishing. A watchdog stands in for the group when the supervisor is killed, and a ledger lets the next
 * start finish the job if the watchdog was killed too.
 *
 * Once stopping, nothing starts and no child is seen to end, which halts start-up and restarts wherever they are.
 */
export class Children {
  #running = new Set();
  #servers = new Map();
  #stopping = false;
  #watchdog;
  #ledger;

  constructor() {
    /** Rejects with the first cause given to `fail`. */
    this.failure = new Promise((_, reject) => (this.fail = reject));
  }

  /** Kills what an earlier run left in this ledger, then records this run's children in it. */
  async keepLedger(path) {
    const [survivor] = await killAll(readJson(path) ?? []);
    if (survivor) throw new Error(`process ${survivor.pid} of an earlier stack on this data folder will not stop`);
    this.#ledger = path;
  }

  /** Takes the options of `launch`, with `server` for one that stops last and `stopSignal` if not SIGTERM. */
  start(command) {
    if (this.#stopping) return { ended: NEVER, kill() {} };
    this.#watchdog ??= startWatchdog();
    const child = launch(command);
    const entry = { ...child, command, identity: identify(child.pid) };
    this.#running.add(entry);
    this.#record();
    const ended = child.ended.then((outcome) => {
      this.#running.delete(entry);
      if (this.#stopping) return NEVER;
      this.#record();
      return outcome;
    });
    return { pid: child.pid, ended, kill: child.kill };
  }

  /** Runs a command that must succeed. */
  async run(command) {
    const { ok, how } = await this.start(command).ended;
    if (!ok) throw obituary(command, how);
  }

  /** Starts a server, whose end is the end of the stack. */
  serve(command) {
    const child = this.start({ ...command, server: true });
    this.#servers.set(child.pid, { ...child, command });
    child.ended.then(({ how }) => this.#servers.has(child.pid) && this.fail(obituary(command, how)), this.fail);
    return child.pid;
  }

  /** Ends a server as a crash would, by its `crashSignal` or SIGKILL, and starts it again as it was. */
  async crash(pid, downMs) {
    const { command, kill, ended } = this.#servers.get(pid);
    this.#servers.delete(pid);
    kill(command.crashSignal ?? 'SIGKILL');
    const { how } = await ended;
    await sleep(downMs);
    return { how, pid: this.serve(command) };
  }

  async stop() {
    this.#stopping = true;
    const running = [...this.#running];
    const clients = running.filter(({ command }) => !command.server);
    const servers = running.filter(({ command }) => command.server);
    await stopTogether(clients, CLIENT_GRACE_MS);
    await stopTogether(servers, SERVER_GRACE_MS);
    await this.#watchdog?.dismiss();
  }

  #record() {
    const identities = [...this.#running].map(({ identity }) => identity);
    this.#watchdog.watch(identities);
    if (this.#ledger) writeJson(this.#ledger, identities);
  }
}

function obituary({ name, log }, how) {
  return new Error(`${name} ${how}: see ${log ?? 'its output above'}`);
}

async function stopTogether(children, graceMs) {
  const ended = Promise.all(children.map((child) => child.ended));
  for (const { kill, command } of children) kill(command.stopSignal ?? 'SIGTERM');
  await Promise.race([ended, sleep(graceMs)]);
  for (const { kill } of children) kill('SIGKILL');
  await Promise.race([ended, sleep(KILL_GRACE_MS)]);
}

function startWatchdog() {
  // It shares the supervisor's output, so a caller that waits for that to close waits until nothing is left.
  const child = spawn(process.execPath, [fileURLToPath(new URL('watchdog.mjs', import.meta.url))], {
    detached: true,
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  // The stack works without it: the ledger remains.
  child.stdin.on('error', () => {});
  return {
    watch: (identities) => child.stdin.write(`${JSON.stringify(identities)}\n`),
    dismiss() {
      child.stdin.end();
      return Promise.race([exited, sleep(KILL_GRACE_MS / 2)]);
    },
  };
}
