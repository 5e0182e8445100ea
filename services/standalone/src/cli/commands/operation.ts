import type { Command } from 'commander';
import { loadServer } from '../../on-demand';
import type { ServerCommand } from '../../server';
import { badUsage } from '../failure';
import { portNumber } from '../input';
import type { SharedOptions } from '../session';

const CLIENT_OPTIONS = ['subject', 'json', 'url', 'key', 'purpose'];

/** Each checks its own arguments. */
const MAINTENANCE: [name: ServerCommand, usage: string, description: string][] = [
  ['migrate', '', 'bring the database and topics up to date'],
  ['backup', '[file]', 'write an encrypted backup to a file'],
  ['restore', '[file]', 'restore a backup into an empty database'],
  ['rotate-key', '', 'move all data to a new master key'],
  ['dead-letters', '[id]', 'list the events that were set aside, or show one'],
  ['replay', '[id]', 'send a dead letter again, or "all"'],
  ['discard', '[id]', 'give up a dead letter and its input, or "all"'],
  ['audit', '[verify] [file]', 'check the access logs, against the heads in a file if given'],
];

/** These read their settings from the environment, which the flags therefore set. */
export async function serverWith({ dataDir, port }: SharedOptions & { port?: string }) {
  Object.assign(process.env, { CARETHREAD_DATA_DIR: dataDir }, port && { PORT: port });
  return loadServer();
}

async function operate(this: Command): Promise<void> {
  const stray = CLIENT_OPTIONS.find((name) => this.getOptionValueSourceWithGlobals(name) === 'cli');
  if (stray) throw badUsage(`${this.name()} does not take --${stray}`);
  (await serverWith(this.optsWithGlobals())).run(this.name() as ServerCommand, this.args);
}

export function addServing(program: Command): void {
  program
    .command('serve')
    .description('run the server')
    .option('--port <port>', 'the port to listen on (default: PORT, or 8080)', portNumber)
    .action(operate);
  program.command('serve-parent', { hidden: true }).action(operate);
  program.command('demo').description('play an invented year on a scratch folder').action(operate);
}

export function addMaintenance(program: Command): void {
  for (const [name, usage, description] of MAINTENANCE)
    program.command(`${name} ${usage}`.trim()).description(description).allowExcessArguments().action(operate);
}
