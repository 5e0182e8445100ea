import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { CarethreadError } from '@carethread/client';
import { findServer } from '@carethread/runtime/address';
import { freePort } from './free-port';
import { notice } from './terminal';

const POLL_MS = 100;
/** How long another process may hold the folder without serving, as it does while it starts or stops. */
const BUSY_FOLDER_MS = 60_000;
const BUSY_POLL_MS = 3000;

const isRunning = (child?: ChildProcess): child is ChildProcess =>
  child?.exitCode === null && child.signalCode === null;

export const hasDatabase = (folder: string): boolean => existsSync(join(folder, 'postgres'));

export function keyIn(folder: string): string | undefined {
  try {
    return readFileSync(join(folder, 'api.key'), 'utf8').trim();
  } catch {
    return undefined;
  }
}

/** The server of a data folder: the one that is running, or else one that lasts as long as this command. */
export class LocalServer {
  private child?: ChildProcess;
  private complaint?: Promise<string>;
  private starting?: Promise<string>;

  constructor(
    private readonly folder: string,
    private readonly key: string | undefined,
  ) {}

  /** Asked before every request, since a server may stop at any time and leave its port to another program. */
  async url(): Promise<string> {
    return (
      (await findServer(this.folder)) ?? (this.starting ??= this.start().finally(() => (this.starting = undefined)))
    );
  }

  async stop(): Promise<void> {
    const { child } = this;
    if (!isRunning(child)) return;
    const exited = once(child, 'exit');
    if (child.connected) child.disconnect();
    await exited;
  }

  private async start(): Promise<string> {
    if (process.stderr.isTTY)
      notice(`Starting Carethread on ${this.folder}. Keep \`carethread serve\` running to skip this.`);
    const deadline = Date.now() + BUSY_FOLDER_MS;
    for (;;) {
      if (!isRunning(this.child)) await this.spawn();
      const url = await this.found(() => isRunning(this.child));
      if (url) return url;
      const cause = (await this.complaint)?.replace(/^carethread: /m, '').trim() || 'it stopped';
      if (!/ is in use/.test(cause) || Date.now() > deadline)
        throw new CarethreadError('server', `the embedded product did not start: ${cause}`);
      const retryAt = Date.now() + BUSY_POLL_MS;
      const other = await this.found(() => Date.now() < retryAt);
      if (other) return other;
    }
  }

  private async found(isWorthWaiting: () => boolean): Promise<string | undefined> {
    while (isWorthWaiting()) {
      const url = await findServer(this.folder);
      if (url) return url;
      await sleep(POLL_MS);
    }
    return undefined;
  }

  private async spawn(): Promise<void> {
    const env = {
      ...process.env,
      PORT: String(await freePort()),
      CARETHREAD_HOST: '127.0.0.1',
      CARETHREAD_DATA_DIR: this.folder,
      // To a server this sets the admin key, which a caller's lesser key must never replace.
      CARETHREAD_API_KEY: hasDatabase(this.folder) || process.env['CARETHREAD_DATABASE_URL'] ? undefined : this.key,
      CARETHREAD_MLLP_PORT: undefined,
      CARETHREAD_DRAIN_DELAY_SECONDS: '0',
      CARETHREAD_LOG_LEVEL: 'silent',
    };
    // In a group of its own, so that Ctrl-C reaches it only as the end of this process, and it closes its database.
    this.child = spawn(process.execPath, [process.argv[1] as string, 'serve-parent'], {
      env,
      detached: true,
      windowsHide: true,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.complaint = text(this.child.stderr as Readable);
  }
}
