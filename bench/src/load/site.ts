import { sql } from 'kysely';
import { Store } from '@carethread/store';
import { progress } from '../report/report';
import type { Stack } from '../rig/stack';
import type { Workbench } from '../setup/workbench';
import type { LoadOptions } from './options';
import { Population } from './population';
import { Workload } from './workload';

/** A running stack, and the people who use it. */
export class Site {
  readonly population: Population;
  readonly workload: Workload;
  private warm = false;

  constructor(
    readonly stack: Stack,
    readonly bench: Workbench,
    readonly options: LoadOptions,
  ) {
    this.population = new Population(bench);
    this.workload = new Workload(stack.client, this.population);
  }

  /** The first call also warms the services up, so that compiling is not counted against the smaller population. */
  async populate(size = this.options.subjects): Promise<void> {
    if (this.population.people.length >= size) return;
    progress(`seeding ${size} subjects`);
    const { database, scratch } = this.stack;
    const store = new Store(database, {
      masterKey: scratch.masterKey,
      producer: 'gateway',
      embeddingModel: this.bench.model,
    });
    await this.population.growTo(size, store, (await store.tenants.authenticate(scratch.apiKey))?.tenantId as string);
    if (!this.warm) await this.workload.saturate(this.options.writes / 2);
    this.warm = true;
    // Or autovacuum and the checkpointer would do this in the middle of a timing.
    for (const chore of ['vacuum analyze', 'checkpoint']) await sql.raw(chore).execute(database);
  }
}
