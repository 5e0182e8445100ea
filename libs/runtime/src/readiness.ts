import { setTimeout as sleep } from 'node:timers/promises';
import type { Timers, Transport } from '@carethread/bus';
import type { Store } from '@carethread/store';

const DATABASE_PATIENCE_MS = 2000;
/** A ping to a server that has vanished fails only when TCP gives up, long after a standby has taken over. */
const PING_LIFE_MS = 30_000;

const FAULTS: Record<string, string> = {
  database: 'the database does not answer',
  bus: 'the event bus is not connected',
  broker: 'Kafka does not answer',
  consumerGroup: 'the process is not in its consumer group',
  redis: 'Redis does not answer, so nothing timed can run',
};

interface Parts {
  store: Pick<Store, 'ping' | 'answeredAt'>;
  transport: Pick<Transport, 'checks'>;
  timers: Pick<Timers, 'connected'>;
  /** It serves the API, which works without Redis. */
  serves: boolean;
}

/** Whether a process can do its work now. */
export class Readiness {
  draining = false;
  private ping?: { sentAt: number; answer: Promise<boolean> };

  constructor(private readonly parts: Parts) {}

  /** `faults` is empty when it is ready. */
  async look(): Promise<{ checks: Record<string, boolean>; faults: string[] }> {
    const { transport, timers, serves } = this.parts;
    const checks: Record<string, boolean> = {
      database: await this.databaseAnswers(),
      ...transport.checks(),
      ...(timers.connected !== undefined && { redis: timers.connected }),
    };
    const faults = Object.keys(checks)
      .filter((name) => !checks[name] && !(name === 'redis' && serves))
      .map((name) => FAULTS[name] ?? `${name} is down`);
    return { checks, faults: this.draining ? ['the process is stopping'] : faults };
  }

  /** Under load the ping queues for a connection. Other work's commits then answer for it, or load would unready every replica. */
  private async databaseAnswers(): Promise<boolean> {
    const { store } = this.parts;
    const askedAt = Date.now();
    if (!this.ping || askedAt - this.ping.sentAt > PING_LIFE_MS) {
      const answer = store.ping().then(
        () => true,
        () => false,
      );
      this.ping = { sentAt: askedAt, answer };
      void answer.then(() => this.ping?.answer === answer && (this.ping = undefined));
    }
    const answer = await Promise.race([this.ping.answer, sleep(DATABASE_PATIENCE_MS, undefined, { ref: false })]);
    return answer ?? store.answeredAt >= askedAt;
  }
}
