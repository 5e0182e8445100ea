import { setTimeout as sleep } from 'node:timers/promises';
import type { Transport } from '@carethread/bus';
import type { Backlogs, Store } from '@carethread/store';
import { log, metrics } from '@carethread/telemetry';
import type { Readiness } from './readiness';

/** `/metrics` needs no key, so asking often must not make the database work more. */
const FRESH_MS = 5000;
const PATIENCE_MS = 2000;

function show({ outbox, inputs, deadLetters, overdue }: Backlogs): void {
  const { outboxEvents, outboxAge, inputsWaiting, inputAge } = metrics;
  for (const gauge of [outboxEvents, outboxAge]) gauge.reset();
  for (const { name: producer, count, oldestSeconds } of outbox) {
    outboxEvents.set({ producer }, count);
    outboxAge.set({ producer }, oldestSeconds);
  }
  for (const precedence of ['live', 'barrier', 'backfill']) {
    const waiting = inputs.find(({ name }) => name === precedence);
    inputsWaiting.set({ precedence }, waiting?.count ?? 0);
    inputAge.set({ precedence }, waiting?.oldestSeconds ?? 0);
  }
  for (const { count } of deadLetters) metrics.deadLettersWaiting.set(count);
  for (const { name: work, oldestSeconds } of overdue) metrics.overdue.set({ work }, oldestSeconds);
}

/** The metrics that are read when scraped, so that an idle process does nothing for them. */
export class Gauges {
  private reading?: Promise<void>;
  private readAt = 0;

  /** Only the gateway is given the `store`: what waits there is the same for every process, and shows a dead service too. */
  constructor(
    private readonly transport: Transport,
    private readonly readiness: Readiness,
    private readonly store?: Store,
  ) {}

  async refresh(): Promise<void> {
    this.transport.measure();
    if (this.store && Date.now() - this.readAt > FRESH_MS) this.reading ??= this.read(this.store);
    const [{ checks }] = await Promise.all([
      this.readiness.look(),
      this.reading && Promise.race([this.reading, sleep(PATIENCE_MS, undefined, { ref: false })]),
    ]);
    for (const [dependency, up] of Object.entries(checks)) metrics.dependencyUp.set({ dependency }, Number(up));
  }

  private async read(store: Store): Promise<void> {
    await store.backlogs().then(show, (error: unknown) => log.warn({ error }, 'the backlogs could not be measured'));
    [this.reading, this.readAt] = [undefined, Date.now()];
  }
}
