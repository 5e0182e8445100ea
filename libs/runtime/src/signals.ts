import { constants } from 'node:os';

type Signalled = Pick<NodeJS.Process, 'prependListener' | 'listenerCount' | 'exit'>;

/**
 * A container's first process ignores a signal that it has no handler for. So a command could not be stopped, and a
 * service that was told to stop while it started would go on to take partitions, and be killed with them.
 */
export function dieOnUnhandledSignals(self: Signalled = process): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    self.prependListener(signal, () => {
      if (self.listenerCount(signal) === 1) self.exit(128 + constants.signals[signal]);
    });
  }
}
