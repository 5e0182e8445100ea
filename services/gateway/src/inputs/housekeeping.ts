import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Pump } from '@carethread/bus';
import { Store } from '@carethread/store';

const EVERY_MS = 60_000;
const HOUR_MS = 3_600_000;

@Injectable()
export class Housekeeping implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pump: Pump;
  private readonly hourly: Pump;

  constructor(@Inject(Store) store: Store) {
    this.pump = new Pump('pruning', EVERY_MS, async () => {
      const more = [await store.agenda.prune(), await store.topics.prune()];
      return more.includes(true);
    });
    this.hourly = new Pump('pruning half-restored subjects', HOUR_MS, () => store.arrivals.prune());
  }

  onApplicationBootstrap(): void {
    this.pump.start();
    this.hourly.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.pump.stop(), this.hourly.stop()]);
  }
}
