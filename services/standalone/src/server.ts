// The commands that need the services or the store. It is bundled apart from main.ts, which loads it only for them.
import { runMain } from '@carethread/runtime';
import { audit } from './audit';
import { backUp, restore, rotateKey } from './backups';
import { discardDeadLetters, listDeadLetters, replayDeadLetters } from './dead-letters';
import { demo } from './demo/demo';
import { migrate } from './maintenance';
import { serve, serveParent } from './serve';

export { checkSettings } from './check-settings';

type Run = (...given: string[]) => Promise<void>;

const COMMANDS = {
  serve,
  'serve-parent': serveParent,
  demo,
  migrate,
  backup: backUp,
  restore,
  'rotate-key': rotateKey,
  'dead-letters': listDeadLetters,
  replay: replayDeadLetters,
  discard: discardDeadLetters,
  audit,
} satisfies Record<string, Run>;

export type ServerCommand = keyof typeof COMMANDS;

export function run(name: ServerCommand, given: string[]): void {
  const command: Run = COMMANDS[name];
  runMain(() => command(...given));
}
