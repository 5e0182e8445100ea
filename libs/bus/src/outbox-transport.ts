import { orderingKeyOf } from '@carethread/contracts';
import type { DomainEvent } from '@carethread/contracts';
import type { OutboxRow } from '@carethread/store';
import { log } from '@carethread/telemetry';
import { traceOutbox } from './event-spans';
import { Lanes } from './lanes';
import { Pump } from './pump';
import { Transport } from './transport';

const POLL_MS = 2000;

/** How many rows are held in memory, running or waiting for a slot. */
const HELD = { live: 500, backfill: 64 };

/** The embedded bus: the outbox is the queue. A row is deleted once handled, so a crash delivers it again. */
export class OutboxTransport extends Transport {
  protected readonly system = 'outbox';
  private readonly pump = new Pump('reading the outbox', POLL_MS, () => this.dispatch());
  private readonly lanes = new Lanes();
  private readonly busy = new Set<number>();
  private readonly done = new Set<number>();
  private readonly room = { ...HELD };
  /** The last read may have left rows behind. */
  private behind = false;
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
    await this.store.deliveries.exchange([...this.done], [], { live: 0, backfill: 0 });
  }

  private async dispatch(): Promise<void> {
    const [done, room] = [[...this.done], { ...this.room }];
    const rows = await this.store.deliveries.exchange(done, [...this.busy], room);
    for (const seq of done) this.done.delete(seq);
    for (const row of rows) room[this.enqueue(row)] -= 1;
    this.behind = room.live === 0 || room.backfill === 0;
  }

  private enqueue({ seq, event: unchecked }: OutboxRow): keyof typeof HELD {
    const event = (unchecked ?? {}) as DomainEvent;
    const precedence = event.backfill === true ? 'backfill' : 'live';
    const slots = this.slots.of(event.type, precedence === 'backfill');
    this.busy.add(seq);
    this.room[precedence] -= 1;
    this.lanes.run(`${orderingKeyOf(event)}/${precedence}`, async () => {
      try {
        await slots.runExclusive(() => this.handle(seq, event));
      } catch (error) {
        log.warn({ error }, 'an event was left in the outbox');
      } finally {
        this.busy.delete(seq);
        this.room[precedence] += 1;
      }
      if (this.behind && this.done.has(seq)) this.pump.wake();
    });
    return precedence;
  }

  private async handle(seq: number, event: DomainEvent): Promise<void> {
    if (this.closing) return;
    traceOutbox(event, Date.now());
    await this.deliver(`outbox/${seq}`, () => event);
    this.done.add(seq);
  }
}
