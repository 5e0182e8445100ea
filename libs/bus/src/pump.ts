import { log, untraced } from '@carethread/telemetry';

/** Runs a step whenever it is woken, and at intervals in case a wake-up was lost, never two at a time. */
export class Pump {
  private running?: Promise<void>;
  private woken = false;
  private timer?: NodeJS.Timeout;

  /** `step` returns true if it should run again at once. */
  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    private readonly step: () => Promise<boolean | void>,
  ) {}

  start(): void {
    this.timer = setInterval(this.wake, this.intervalMs);
    this.wake();
  }

  readonly wake = (): void => {
    this.woken = true;
    if (this.timer) this.running ??= untraced(() => this.run());
  };

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.running;
  }

  private async run(): Promise<void> {
    try {
      while (this.woken && this.timer) {
        this.woken = false;
        if (await this.step()) this.woken = true;
      }
    } catch (error) {
      log.warn({ error }, `${this.name} failed, and will be tried again`);
    }
    this.running = undefined;
  }
}
