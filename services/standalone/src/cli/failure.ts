import { CommanderError } from 'commander';
import { CarethreadError } from '@carethread/client';
import type { ErrorCode } from '@carethread/client';
import { jsonOf, oneLine } from './terminal';

export const EXIT_CODES = '0 done, 1 failed, 2 bad usage or input, 3 key refused, 4 not found, 5 no server';

const BY_CODE: Partial<Record<ErrorCode, number>> = {
  invalid: 2,
  'too-large': 2,
  unprocessable: 2,
  unauthenticated: 3,
  forbidden: 3,
  'not-found': 4,
  unreachable: 5,
};

export const badUsage = (detail: string) => new CarethreadError('invalid', detail);

/** Writes one line to standard error, and sets the exit code. A fault of the program itself keeps its stack. */
export function reportFailure(error: unknown, { json }: { json?: boolean }): void {
  // Commander has already said what it had to.
  if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : 2);
  if (!(error instanceof CarethreadError)) throw error;
  const { code, status } = error;
  const detail = error.message.replace(
    /create it with PUT \S+/,
    '`carethread subjects` lists them, and --subject picks one',
  );
  console.error(json ? jsonOf({ error: { code, status, detail } }) : `carethread: ${oneLine(detail)}`);
  process.exitCode = BY_CODE[code] ?? 1;
}
