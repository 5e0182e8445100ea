import { metricOf } from '@carethread/clinical';
import type { ReadingEntry, SkippedEntry } from '../entry';
import { UnreadableFileError } from '../reader';
import { detached } from '../text';
import { countedOnce, runsOf, type Stretch } from './overlap';
import { type Asleep, type Measured, skipped } from './sample';
import { DAY, HOUR, MINUTE, type Zone } from './time/zone';

const MAX_STRETCHES = 5_000_000;
/** Sleep that resumes sooner than this is the same night. */
const NIGHT_GAP = 3 * HOUR;
const STAGES = -1;

/** Adds steps, sleep and the like up by day. Stretches are held as bare numbers, since there may be millions. */
export class DayTotals {
  private readonly metrics = new Map<string, Map<number, number[]>>();
  private readonly sources = new Map<string, number>();
  private readonly stages: { start: number; end: number }[] = [];
  private held = 0;

  constructor(private readonly zone: Zone) {}

  /** `amount` is in the standard unit. Sleep belongs to the day of waking. */
  add({ metric, at, until = at, day, source = '' }: Measured, amount: number): void {
    if (!this.sources.has(source)) this.sources.set(detached(source), this.sources.size);
    const stretch = { start: at, end: until > at ? until : at + MINUTE, amount, source: this.sources.get(source) ?? 0 };
    this.hold(metric, day ?? this.zone.dayOf(metric === 'sleep' ? until : at), stretch);
  }

  addStage({ at, until }: Asleep): void {
    this.count();
    const last = this.stages.at(-1);
    if (last && at >= last.start && at <= last.end) last.end = Math.max(last.end, until);
    else if (until > at) this.stages.push({ start: at, end: until });
  }

  *entries(): Iterable<ReadingEntry | SkippedEntry> {
    for (const night of runsOf(this.stages.splice(0), NIGHT_GAP)) {
      const asleep = [...runsOf(night, 0)].map(spanOf).reduce((sum, { start, end }) => sum + end - start, 0);
      const span = spanOf(night);
      this.hold('sleep', this.zone.dayOf(span.end), { ...span, amount: asleep / HOUR, source: STAGES });
    }
    for (const [metric, days] of this.metrics) {
      for (const [day, numbers] of days) yield this.totalOf(metric, day, countedOnce(stretchesOf(numbers)));
    }
  }

  private totalOf(metric: string, day: number, sum: number): ReadingEntry | SkippedEntry {
    const { unit = '', plausible = [0, Infinity] } = metricOf(metric) ?? {};
    const value = Number(sum.toFixed(metric === 'steps' ? 0 : 2));
    if (value > plausible[1]) {
      return skipped(new Date(day * DAY).toISOString().slice(0, 10), `${value} ${unit} is not possible in a day.`);
    }
    // The day's start is the one instant of it that is the same in every export, and never in the future.
    const effectiveAt = new Date(this.zone.instantsOf(day * DAY)[0]).toISOString();
    const quantity = { value, unit };
    return {
      type: 'reading',
      metric,
      ...quantity,
      effectiveAt,
      original: quantity,
      authority: 'device',
      dayTotal: true,
    };
  }

  private hold(metric: string, day: number, { start, end, amount, source }: Stretch): void {
    this.count();
    const days = this.metrics.get(metric) ?? new Map<number, number[]>();
    const numbers = days.get(day) ?? [];
    numbers.push(start, end, amount, source);
    this.metrics.set(metric, days.set(day, numbers));
  }

  private count(): void {
    if (++this.held <= MAX_STRETCHES) return;
    throw new UnreadableFileError(`The file has more than the limit of ${MAX_STRETCHES} records of steps and sleep.`);
  }
}

function spanOf(run: readonly { start: number; end: number }[]) {
  return { start: run[0]?.start ?? 0, end: run.reduce((last, { end }) => Math.max(last, end), -Infinity) };
}

function stretchesOf(numbers: readonly number[]): Stretch[] {
  return Array.from({ length: numbers.length / 4 }, (_, n) => {
    const [start = 0, end = 0, amount = 0, source = 0] = numbers.slice(n * 4, n * 4 + 4);
    return { start, end, amount, source };
  });
}
