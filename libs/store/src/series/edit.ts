import type { Observation, ReadingChange, ReadingCorrection } from '@carethread/contracts';
import type { Day, OpenDays } from './day';
import { CALLER, dayOf, entryMaker, mark, stands } from './entry';
import type { Entry } from './entry';
import { sameValue } from './sameness';

export interface Version {
  day: Day;
  entry: Entry;
}

const shown = ({ day, entry }: Version) => day.show(entry);

const formerly = ({ id, effectiveAt, original }: Observation) => ({ id, effectiveAt, ...original });

/** One write's changes to the days that it opened. It touches no database. */
export class Edit {
  readonly touched = new Set<Day>();
  private accepted = 0;
  private duplicates = 0;
  private readonly risen = new Map<Entry, Day>();
  private readonly fallen = new Map<Entry, Day>();
  private readonly successors = new Map<Entry, Version>();

  constructor(readonly days: OpenDays) {}

  add(day: Day, entry: Entry): void {
    day.add(entry);
    this.touched.add(day);
    if (!stands(entry)) return this.skip();
    this.accepted += 1;
    this.risen.set(entry, day);
  }

  skip(): void {
    this.duplicates += 1;
  }

  /** Adds a reading unless it is there. Then this source is noted too, so that undoing the other leaves it. */
  bring(day: Day, entry: Entry, twin = day.twinOf(entry)): Entry {
    if (!twin) {
      this.add(day, entry);
      return entry;
    }
    const { traits } = twin;
    for (const by of entry.traits.by) mark(twin, 'by', by);
    for (const ref of entry.traits.refs ?? []) mark(twin, 'refs', ref);
    if (twin.traits !== traits) this.touched.add(day);
    this.skip();
    return twin;
  }

  /** Adds a result that has a source's identity, given the versions of it that are stored. */
  bringVersion(day: Day, entry: Entry, stored: Version[]): void {
    const { amended, by } = entry.traits;
    const sameTime = stored.filter((version) => version.entry.ms === entry.ms);
    // Sources reuse their ids, so only a result that is marked as a correction replaces one of another time.
    const versions = amended && !sameTime.some((version) => stands(version.entry)) ? stored : sameTime;
    // A correction may go back to the first value; a correction seen before is only an old file.
    const repeated = sameTime.findLast(
      ({ entry: old }) => sameValue(old, entry, day.metric) && (!amended || stands(old) || old.traits.amended),
    )?.entry;
    const current = versions.find((version) => stands(version.entry));
    if (!repeated && !amended && current?.entry.traits.amended) {
      entry.traits = { ...entry.traits, voidedBy: current.entry.traits.by };
      return this.add(day, entry);
    }
    const twin = repeated ?? [day.twinOf(entry)].find((one) => one && (!amended || stands(one)));
    if (!twin && current) entry.traits = { ...entry.traits, corrects: formerly(shown(current)) };
    if (twin) this.bring(day, entry, twin);
    else this.add(day, entry);
    const kept = twin ?? entry;
    if (!stands(kept)) return;
    for (const old of versions.filter((version) => version.entry !== kept))
      for (const source of by) this.void(old, source, { day, entry: kept });
  }

  void({ day, entry }: Version, by: string, successor?: Version, reason?: string): void {
    if (stands(entry)) {
      if (!this.risen.delete(entry)) this.fallen.set(entry, day);
      if (successor) this.successors.set(entry, successor);
    }
    mark(entry, 'voidedBy', by);
    if (reason) entry.traits = { ...entry.traits, reason };
    this.touched.add(day);
  }

  /** A caller's correction keeps the reading's id, and outlasts any import. Returns the new version, if it differs. */
  correct(old: Version, { to, reason }: ReadingCorrection): Version | undefined {
    if (!to) return void this.void(old, CALLER, undefined, reason);
    const before = shown(old);
    const entry = entryMaker(CALLER, new Date().toISOString())({ ...before, ...to, corrects: formerly(before) });
    const same = entry.ms === old.entry.ms && entry.value === before.value && entry.traits.context === before.context;
    if (same && stands(old.entry) && sameValue(entry, old.entry, before.metric)) return undefined;
    entry.traits = { ...entry.traits, refs: old.entry.traits.refs, amended: true };
    const next = { day: this.days.at({ metric: before.metric, day: dayOf(entry.ms) }), entry };
    this.void(old, CALLER, next, reason);
    this.add(next.day, entry);
    return next;
  }

  /** Takes an import out of a day, and returns how many standing readings went with it. */
  undo(day: Day, importId: string): number {
    const others = (names: readonly string[] = []) => names.filter((name) => name !== importId);
    const stood = new Set(day.standing());
    for (const entry of day.entries())
      entry.traits = { ...entry.traits, by: others(entry.traits.by), voidedBy: others(entry.traits.voidedBy) };
    const gone = day.entries().filter(({ traits }) => traits.by.length === 0);
    day.remove(gone);
    this.touched.add(day);
    const back = day.standing().filter((entry) => !stood.has(entry));
    for (const entry of back) this.risen.set(entry, day);
    const lost = gone.filter((entry) => stood.has(entry));
    for (const entry of lost) {
      this.fallen.set(entry, day);
      const restored = back.find(({ traits }) => traits.refs?.some((ref) => entry.traits.refs?.includes(ref)));
      if (restored) this.successors.set(entry, { day, entry: restored });
    }
    return lost.length;
  }

  change(): ReadingChange {
    const added = new Map(this.risen);
    const revised = [...this.fallen].map(([entry, day]) => {
      let next = this.successors.get(entry);
      while (next && !stands(next.entry)) next = this.successors.get(next.entry);
      if (next) added.delete(next.entry);
      return { before: day.show(entry), after: next && shown(next) };
    });
    const { accepted, duplicates } = this;
    return { accepted, duplicates, added: [...added].map(([entry, day]) => day.show(entry)), revised };
  }
}
