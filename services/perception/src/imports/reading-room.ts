import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Semaphore } from 'async-mutex';
import { Pump } from '@carethread/bus';
import { Lexicon } from '@carethread/clinical';
import { NoSuchSubjectError, Store } from '@carethread/store';
import type { ImportRef } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { FileReading } from './file-reading';

const SWEEP_MS = 5000;
const LARGE_BYTES = 2 * 2 ** 20;

/** Reads files apart from the bus, whose handlers must be short, and takes up those whose reader died. */
@Injectable()
export class ReadingRoom implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly readings = new Map<string, Promise<void>>();
  /** A laboratory's message never waits behind a year of a watch. */
  private readonly seats = { small: new Semaphore(4), large: new Semaphore(2) };
  private readonly stopping = new AbortController();
  private readonly sweep = new Pump('sweeping for unread imports', SWEEP_MS, async () => {
    for (const ref of await this.store.unreadImports()) void this.read(ref);
    await this.store.uploads.prune();
  });

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
  ) {}

  onApplicationBootstrap(): void {
    this.sweep.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.sweep.stop();
    await Promise.all(this.readings.values());
  }

  /** Never rejects: what goes wrong is left to the next sweep. */
  read(ref: ImportRef): Promise<void> {
    const { importId } = ref;
    const reading =
      this.readings.get(importId) ??
      this.inTurn(ref)
        .catch((error: unknown) => {
          if (!(error instanceof NoSuchSubjectError))
            log.warn({ importId, error }, 'a file was left to the next sweep');
        })
        .finally(() => this.readings.delete(importId));
    this.readings.set(importId, reading);
    return reading;
  }

  private async inTurn(ref: ImportRef): Promise<void> {
    const { signal } = this.stopping;
    const job = await this.store.read(ref, ({ imports }) => imports.get(ref.importId));
    if (job?.status !== 'reading') return;
    await this.seats[job.report.progress.bytes < LARGE_BYTES ? 'small' : 'large'].runExclusive(async () => {
      if (!signal.aborted) await new FileReading(this.store, this.lexicon, ref, signal).run();
    });
  }
}
