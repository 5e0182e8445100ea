import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { CarethreadError } from '@carethread/client';
import { findServer } from '@carethread/runtime/address';
import { hasDatabase } from '../local-server';
import { action } from '../session';
import type { Session } from '../session';
import { oneLine } from '../terminal';
import { serverWith } from './operation';

export interface Check {
  name: string;
  status: 'ok' | 'warn' | 'fail';
  detail: string;
}

const READY_TIMEOUT_MS = 10_000;

function checkNode(): Check {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const isRecent = major > 20 || (major === 20 && minor >= 19);
  return { name: 'node', status: isRecent ? 'ok' : 'fail', detail: `${process.version} (20.19 or later is needed)` };
}

function checkFolder(folder: string): Check {
  const name = 'data folder';
  if (!existsSync(folder)) return { name, status: 'ok', detail: `the first start makes ${folder}` };
  if (!statSync(folder).isDirectory()) return { name, status: 'fail', detail: `${folder} is not a folder` };
  try {
    accessSync(folder, constants.R_OK | constants.W_OK);
  } catch {
    return { name, status: 'fail', detail: `${folder} cannot be written` };
  }
  const masterKey = statSync(join(folder, 'master.key'), { throwIfNoEntry: false });
  if (!masterKey && hasDatabase(folder) && !process.env['CARETHREAD_MASTER_KEY'])
    return { name, status: 'warn', detail: `${folder} has no master.key, so a start needs CARETHREAD_MASTER_KEY` };
  if (masterKey && process.platform !== 'win32' && masterKey.mode & 0o077)
    return { name, status: 'warn', detail: `others can read ${join(folder, 'master.key')}: chmod 600 it` };
  return { name, status: 'ok', detail: folder };
}

async function checkServer(url: string): Promise<Check[]> {
  const name = 'server';
  const signal = AbortSignal.timeout(READY_TIMEOUT_MS);
  const response = await fetch(`${url.replace(/\/$/, '')}/readyz`, { signal }).catch(() => undefined);
  if (!response) return [{ name, status: 'fail', detail: `${url} does not answer` }];
  const body = ((await response.json().catch(() => undefined)) ?? {}) as { embedder?: unknown; detail?: unknown };
  if (response.status >= 500)
    return [{ name, status: 'fail', detail: `${url} is not ready: ${body.detail ?? response.status}` }];
  // An ingress may keep the health routes to itself.
  if (typeof body.embedder !== 'string')
    return [{ name, status: 'warn', detail: `${url} does not show its readiness` }];
  return [
    { name, status: 'ok', detail: `${url} is ready` },
    { name: 'embedder', status: body.embedder.startsWith('unavailable') ? 'warn' : 'ok', detail: body.embedder },
  ];
}

async function checkKey({ client }: Session): Promise<Check> {
  try {
    const { role, expiresAt } = await client.me();
    return { name: 'key', status: 'ok', detail: `role ${role}${expiresAt ? `, until ${expiresAt}` : ''}` };
  } catch (error) {
    if (!(error instanceof CarethreadError)) throw error;
    return { name: 'key', status: 'fail', detail: error.message };
  }
}

/** It starts nothing and changes nothing. */
async function doctor(session: Session): Promise<void> {
  const { options, folder } = session;
  const url = options.url || (await findServer(folder));
  const checks = [checkNode(), ...(options.url ? [] : [checkFolder(folder)])];
  if (url) checks.push(...(await checkServer(url)), await checkKey(session));
  else {
    checks.push({ name: 'server', status: 'ok', detail: 'none is running, so each command starts its own' });
    checks.push(...(await serverWith(options)).checkSettings());
  }
  const ok = checks.every(({ status }) => status !== 'fail');
  const lines = checks.map(({ name, status, detail }) => oneLine(`${status.padEnd(4)}  ${name.padEnd(11)}  ${detail}`));
  session.print({ ok, checks }, lines);
  if (!ok) process.exitCode = 1;
}

export function addDoctor(program: Command): void {
  program.command('doctor').description('check the installation, the server and the key').action(action(doctor));
}
