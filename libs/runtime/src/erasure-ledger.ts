import { setTimeout as sleep } from 'node:timers/promises';
import type { Journal } from '@carethread/bus';
import type { ErasureEntry, Store } from '@carethread/store';
import { log } from '@carethread/telemetry';

/** A line that a crash cut short was never acknowledged, and is written again whole. */
function entriesIn(line: string): ErasureEntry[] {
  try {
    return [JSON.parse(line) as ErasureEntry];
  } catch {
    return [];
  }
}

/** A copy of every erasure outside the database, so that an older database cannot bring anything back. */
export class ErasureLedger {
  constructor(
    private readonly store: Store,
    private readonly journal: Journal,
  ) {}

  /** Copies out the new erasures. They stand even if that fails, and the next flush takes them. */
  async flush(): Promise<void> {
    await this.store.erasures
      .copyTo((entries) => this.journal.append(entries.map((entry) => JSON.stringify(entry))))
      .catch((error: unknown) =>
        log.warn({ error }, 'the erasure ledger could not be written, and will be tried again'),
      );
  }

  /** Has `carryOut` do each erasure that the database has not had. Returns how many there were. */
  async honour(carryOut: (entry: ErasureEntry) => Promise<void>): Promise<number> {
    const { owed, from, end } = await this.owed();
    for (const entry of owed) await carryOut(entry);
    if (end !== from) await this.store.erasures.advanceTo(end);
    return owed.length;
  }

  /** For a process that shows data, and leaves the erasing to another. */
  async untilHonoured(): Promise<void> {
    for (let { owed } = await this.owed(); owed.length > 0; owed = await this.store.erasures.unknownAmong(owed)) {
      log.warn({ erasures: owed.length }, 'the database is older than the erasure ledger: waiting for induction');
      await sleep(1000);
    }
  }

  private async owed() {
    const { erasures } = this.store;
    let from = await erasures.ledgerPosition();
    const end = await this.journal.end();
    if (end < from) {
      await erasures.meetNewLedger();
      from = 0;
    }
    const lines = end > from ? await this.journal.read(from, end) : [];
    return { from, end, owed: await erasures.unknownAmong(lines.flatMap(entriesIn)) };
  }
}
