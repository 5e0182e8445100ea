import type { SkippedEntry } from '../entry';
import { detached } from '../text';

const MAX_NAMED = 200;

/** Counts every skipped row, and names as many as a person would read. */
export class Skips {
  private readonly faults: SkippedEntry[] = [];
  private readonly kinds = new Map<string, SkippedEntry & { count: number }>();

  fault({ place, reason }: SkippedEntry): void {
    if (this.faults.length >= MAX_NAMED) this.count(place, 'More rows could not be read.');
    else this.faults.push({ type: 'skipped', place: detached(place), reason: detached(reason) });
  }

  notKept(place: string, kind: string): void {
    const reason = `Not kept: ${kind.slice(0, 80)}.`;
    this.count(place, this.kinds.size < MAX_NAMED || this.kinds.has(reason) ? reason : 'Not kept: other kinds.');
  }

  get firstFault(): SkippedEntry | undefined {
    return this.faults[0];
  }

  entries(): SkippedEntry[] {
    return [...this.faults, ...this.kinds.values()];
  }

  private count(place: string, reason: string): void {
    const known = this.kinds.get(reason);
    if (known) known.count++;
    else {
      const own = detached(reason);
      this.kinds.set(own, { type: 'skipped', place: detached(place), reason: own, count: 1 });
    }
  }
}
