import { orderingKeyOf } from '@carethread/contracts';
import type { DomainEvent } from '@carethread/contracts';
import type { OutboxRow } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { Lanes } from './lanes';
import { Pump } from './pump';
import { Transport } from './transport';

const POLL_MS = 2000;

/** The embedded bus: the outbox is the queue. A row is deleted once handled, so a crash delivers it again. */
export class OutboxTransport extends Transport {
  private readonly pump = new Pump('reading the outbox', POLL_MS, () => this.dispatch());
  private readonly lanes = new Lanes();
  private readonly busy = new Set<number>();
  private readonly done = new Set<number>();
  private listening = false;

  get ready(): boolean {
    return this.listening && !this.closing;
  }

  sendOut(): Promise<void> {
    return Promise.resolve();
  }

  listen(callback: () => void): void {
    this.store.on('outbox', this.pump.wake);
    this.pump.start();
    this.listening = true;
    callback();
  }

  async close(): Promise<void> {
    this.closing = true;
    this.store.off('outbox', this.pump.wake);
    await this.pump.stop();
    await this.lanes.idle();
  }

  private async dispatch(): Promise<void> {
    const done = [...this.done];
    const rows = await this.store.deliveries.exchange(done, [...this.busy]);
    for (const seq of done) this.done.delete(seq);
    for (const row of rows) this.enqueue(row);
  }

  private enqueue({ seq, event }: OutboxRow): void {
    this.busy.add(seq);
    this.lanes.run(orderingKeyOf((event ?? {}) as DomainEvent), async () => {
      try {
        if (this.closing) return;
        await this.deliver(`outbox/${seq}`, () => event);
        this.done.add(seq);
      } catch (error) {
        log.warn({ error }, 'an event was left in the outbox');
      } finally {
        this.busy.delete(seq);
      }
    });
  }
}
