import { runMain, StartError } from '@carethread/runtime';
import { audit } from './audit';
import { backUp, restore, rotateKey } from './backups';
import { discardDeadLetters, listDeadLetters, replayDeadLetters } from './dead-letters';
import { demo } from './demo/demo';
import { migrate } from './maintenance';
import { serve } from './serve';

const COMMANDS: Record<string, (...rest: string[]) => Promise<void>> = {
  serve,
  demo,
  migrate,
  backup: backUp,
  restore,
  'rotate-key': rotateKey,
  'dead-letters': listDeadLetters,
  replay: replayDeadLetters,
  discard: discardDeadLetters,
  audit,
};

runMain(async () => {
  const [name = 'serve', ...rest] = process.argv.slice(2);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new StartError(`unknown command "${name}": use one of ${Object.keys(COMMANDS).join(', ')}`);
  await command(...rest);
});
