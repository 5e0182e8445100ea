import type { Instant } from '@carethread/contracts';

const DAY_MS = 86_400_000;
const MOST_CUTS = 20;

/** A few periods that hold all the instants, so that one late reading does not load the years since. */
export function spansOf(instants: readonly Instant[]): { from: Instant; to: Instant }[] {
  const sorted = instants.toSorted();
  const times = sorted.map((at) => Date.parse(at));
  const starts = times
    .map((ms, index) => ({ index, gap: ms - (times[index - 1] ?? -Infinity) }))
    .filter(({ gap }) => gap > DAY_MS)
    .sort((a, b) => b.gap - a.gap)
    .slice(0, MOST_CUTS + 1)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
  return starts.map((start, index) => ({
    from: sorted[start] as Instant,
    to: sorted[(starts[index + 1] ?? sorted.length) - 1] as Instant,
  }));
}
