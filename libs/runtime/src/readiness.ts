import { setTimeout as sleep } from 'node:timers/promises';
import type { Timers, Transport } from '@carethread/bus';
import type { Store } from '@carethread/store';

const DATABASE_PATIENCE_MS = 2000;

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
  private ping?: Promise<boolean>;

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
    this.ping ??= store
      .ping()
      .then(
        () => true,
        () => false,
      )
      .finally(() => (this.ping = undefined));
    const answer = await Promise.race([this.ping, sleep(DATABASE_PATIENCE_MS, undefined, { ref: false })]);
    return answer ?? store.answeredAt >= askedAt;
  }
}
