import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Pump } from '@carethread/bus';
import { Store } from '@carethread/store';

const EVERY_MS = 60_000;

@Injectable()
export class Housekeeping implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pump: Pump;

  constructor(@Inject(Store) store: Store) {
    this.pump = new Pump('pruning', EVERY_MS, async () => {
      const more = [await store.agenda.prune(), await store.topics.prune()];
      return more.includes(true);
    });
  }

  onApplicationBootstrap(): void {
    this.pump.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.pump.stop();
  }
}
