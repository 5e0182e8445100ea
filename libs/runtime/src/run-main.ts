import { setFlagsFromString } from 'node:v8';
import { StoreSetupError } from '@carethread/store';
import { limitHeapGrowth } from './heap-growth';
import { dieOnUnhandledSignals } from './signals';
import { StartError } from './start-error';

/** Runs a process's work. A fault that the operator can mend is one line; anything else keeps its stack. */
export function runMain(main: () => Promise<void>): void {
  limitHeapGrowth();
  // The cues are thousands of large expressions, which would each be compiled twice: to bytecode, then to machine code.
  setFlagsFromString('--no-regexp-tier-up');
  process.setSourceMapsEnabled(true);
  if (process.pid === 1) dieOnUnhandledSignals();
  main().catch((error: unknown) => {
    console.error(
      error instanceof StartError || error instanceof StoreSetupError ? `carethread: ${error.message}` : error,
    );
    process.exit(1);
  });
}
