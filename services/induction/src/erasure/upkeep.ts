import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Pump } from '@carethread/bus';
import { Lexicon } from '@carethread/clinical';
import { ErasureLedger } from '@carethread/runtime';
import { Store } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { honourLedger } from './erase-again';
import { sweepRetention } from './retention-sweep';

const LEDGER_EVERY_MS = 30_000;
const RETENTION_EVERY_MS = 10_000;

/** Keeps the database as erased as the ledger and the retention periods say that it is. */
@Injectable()
export class ErasureUpkeep implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pumps: Pump[];
  private stopped = false;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(ErasureLedger) private readonly ledger: ErasureLedger,
    @Inject(Lexicon) private readonly lexicon: Lexicon,
  ) {
    this.pumps = [
      new Pump('the erasure ledger', LEDGER_EVERY_MS, () => this.honour()),
      new Pump('retention', RETENTION_EVERY_MS, () => sweepRetention(store, lexicon, new Date(), () => this.stopped)),
    ];
  }

  /** The start waits for it, so that restored data is never served first. */
  async onApplicationBootstrap(): Promise<void> {
    await this.honour();
    for (const pump of this.pumps) pump.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.pumps.map((pump) => pump.stop()));
  }

  private async honour(): Promise<void> {
    const erasures = await honourLedger(this.store, this.ledger, this.lexicon);
    if (erasures > 0)
      log.warn({ erasures }, 'the database was older than the erasure ledger, and has been erased again');
  }
}
