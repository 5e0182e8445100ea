import { setTimeout as sleep } from 'node:timers/promises';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { log } from '@carethread/telemetry';
import type { Readiness } from './readiness';
import type { Settings } from './settings';

const IDLE_CHECK_MS = 100;

/** On SIGTERM or SIGINT: says so, answers the requests in hand, finishes the events in hand, runs `last` and exits. */
export function drainOnSignal(
  app: NestFastifyApplication,
  readiness: Readiness,
  settings: Settings,
  last: () => Promise<void>,
): void {
  async function drain(): Promise<void> {
    log.info('stopping');
    await sleep(settings.CARETHREAD_DRAIN_DELAY_SECONDS * 1000);
    setTimeout(() => {
      log.warn('work was still in hand after CARETHREAD_DRAIN_SECONDS: it is stored, and will be taken up again');
      process.exit(1);
    }, settings.CARETHREAD_DRAIN_SECONDS * 1000);
    // A connection that is busy now would be kept alive after its answer, and hold the server open.
    setInterval(() => app.getHttpServer().closeIdleConnections(), IDLE_CHECK_MS);
    // Requests that are waiting need the bus, so they end first.
    await app.getHttpAdapter().close();
    await app.close();
    await last();
  }

  const stop = () => {
    if (readiness.draining) return;
    readiness.draining = true;
    drain().then(
      () => process.exit(0),
      (error: unknown) => {
        log.error({ error }, 'the process did not stop cleanly');
        process.exit(1);
      },
    );
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
}
