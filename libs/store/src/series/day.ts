import { metricOf } from '@carethread/clinical';
import type { Observation } from '@carethread/contracts';
import { CALLER, idOf, observationOf, stands, tagOf } from './entry';
import type { Entry, Place } from './entry';
import { sameValue } from './sameness';

const MINUTE_MS = 60_000;
const minuteOf = (ms: number) => Math.floor(ms / MINUTE_MS);

/** One metric's entries on one day, opened for reading or changing. */
export class Day implements Place {
  private minutes?: Map<number, Entry[]>;

  constructor(
    readonly metric: string,
    readonly day: number,
    private list: Entry[] = [],
    private readonly tag = tagOf(metric),
  ) {}

  /** By time, and then in the order in which they came. */
  entries(): readonly Entry[] {
    return this.list.sort((a, b) => a.ms - b.ms);
  }

  show(entry: Entry): Observation {
    return observationOf(entry, this.metric, this.tag);
  }

  standing(from = -Infinity, to = Infinity): Entry[] {
    return this.entries().filter((entry) => entry.ms >= from && entry.ms <= to && stands(entry));
  }

  withId(ids: ReadonlySet<string>): Entry[] {
    return this.list.filter((entry) => ids.has(idOf(entry, this.tag)));
  }

  /** A ref names its parts too: `order-7` names `order-7#systolic`. */
  withRef(ref: string, andParts = false): Entry[] {
    const named = (own: string) => own === ref || (andParts && own.startsWith(`${ref}#`));
    return this.list.filter(({ traits }) => traits.refs?.some(named));
  }

  /**
   * The entry that is this same reading, a standing one if there is one. One that was corrected still counts, so that sending
   * it again does not bring it back. What was said is left out, since it can be forgotten.
   */
  twinOf(entry: Entry): Entry | undefined {
    const alike = this.around(entry.ms).filter(
      (other) => sameValue(other, entry, this.metric) && other.traits.sourceId === undefined,
    );
    const exact = alike.filter(({ ms }) => ms === entry.ms);
    const [by = CALLER] = entry.traits.by;
    if (exact.length > 0 || by === CALLER || metricOf(this.metric)?.daily) return exact.find(stands) ?? exact[0];
    // One export drops the seconds that another keeps.
    return alike.find(
      ({ ms, traits }) => !traits.by.includes(by) && (ms % MINUTE_MS === 0 || entry.ms % MINUTE_MS === 0),
    );
  }

  add(entry: Entry): void {
    const around = this.around(entry.ms);
    if (typeof entry.key === 'number') {
      entry.key = around.reduce(
        (next, { ms, key }) => (ms === entry.ms && typeof key === 'number' ? Math.max(next, key + 1) : next),
        0,
      );
    }
    around.push(entry);
    this.list.push(entry);
  }

  remove(entries: readonly Entry[]): void {
    const gone = new Set(entries);
    this.list = this.list.filter((entry) => !gone.has(entry));
    this.minutes = undefined;
  }

  private around(ms: number): Entry[] {
    if (!this.minutes) {
      this.minutes = new Map();
      for (const entry of this.list) this.around(entry.ms).push(entry);
    }
    let entries = this.minutes.get(minuteOf(ms));
    if (!entries) this.minutes.set(minuteOf(ms), (entries = []));
    return entries;
  }
}

/** The days that one write has opened. */
export class OpenDays {
  private readonly metrics = new Map<string, { tag: string; days: Map<number, Day> }>();

  /** An empty day, if that place has not been opened. */
  at({ metric, day }: Place, entries?: Entry[]): Day {
    let own = this.metrics.get(metric);
    if (!own) this.metrics.set(metric, (own = { tag: tagOf(metric), days: new Map<number, Day>() }));
    let found = own.days.get(day);
    if (!found || entries) own.days.set(day, (found = new Day(metric, day, entries, own.tag)));
    return found;
  }

  all(): Day[] {
    return [...this.metrics.values()].flatMap(({ days }) => [...days.values()]);
  }
}
