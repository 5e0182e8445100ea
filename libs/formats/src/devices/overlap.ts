/** How much was counted between two instants. */
export interface Stretch {
  start: number;
  end: number;
  amount: number;
  source: number;
}

/** Devices start and stop a little apart, so a stretch that sticks out by less than this is the same walk. */
const SAME_WALK_SHARE = 0.25;
const MAX_SOURCES_COMPARED = 8;

/**
 * The sum, with what several sources saw counted once. Among stretches that overlap, the source that counted most
 * stands whole, and each other adds only what it counted while those before it were not counting.
 */
export function countedOnce(stretches: readonly Stretch[]): number {
  let total = 0;
  for (const run of runsOf(stretches, 0)) {
    const sources = [...bySource(run)].sort((a, b) => sumOf(b) - sumOf(a));
    if (sources.length === 1) {
      total += sumOf(sources[0] ?? []);
      continue;
    }
    const before: Tally[] = [];
    for (const own of sources) {
      for (const stretch of own) total += Math.min(stretch.amount, ...before.map((each) => beyond(stretch, each)));
      if (before.length < MAX_SOURCES_COMPARED) before.push(tallyOf(own));
    }
  }
  return total;
}

/** Groups of stretches, in order of time, in which each starts less than `gap` after the others' end. */
export function* runsOf<T extends { start: number; end: number }>(stretches: readonly T[], gap: number): Iterable<T[]> {
  let run: T[] = [];
  let end = -Infinity;
  for (const stretch of [...stretches].sort((a, b) => a.start - b.start)) {
    if (stretch.start >= end + gap && run.length > 0) {
      yield run;
      run = [];
    }
    run.push(stretch);
    end = Math.max(end, stretch.end);
  }
  if (run.length > 0) yield run;
}

const sumOf = (stretches: readonly Stretch[]) => stretches.reduce((sum, { amount }) => sum + amount, 0);

/** Exports repeat a stretch when it is synced again, and then its largest amount stands. */
function bySource(run: readonly Stretch[]): Iterable<Stretch[]> {
  const sources = new Map<number, Stretch[]>();
  for (const stretch of run) {
    const own = sources.get(stretch.source) ?? [];
    const last = own.at(-1);
    if (last?.start !== stretch.start) own.push(stretch);
    else if (stretch.amount > last.amount) own[own.length - 1] = stretch;
    sources.set(stretch.source, own);
  }
  return sources.values();
}

/** At each instant where a source's rate changes: its amount and its time spent counting so far, and its new rate. */
type Tally = { at: number; amount: number; time: number; rate: number; active: boolean }[];

function tallyOf(stretches: readonly Stretch[]): Tally {
  const edges = stretches.flatMap(({ start, end, amount }) => [
    { at: start, rate: amount / (end - start), open: 1 },
    { at: end, rate: -amount / (end - start), open: -1 },
  ]);
  const tally: Tally = [];
  let open = 0;
  for (const edge of edges.sort((a, b) => a.at - b.at)) {
    const last = tally.at(-1);
    open += edge.open;
    tally.push({ at: edge.at, ...soFar(last, edge.at), rate: (last?.rate ?? 0) + edge.rate, active: open > 0 });
  }
  return tally;
}

function soFar(point: Tally[number] | undefined, at: number): { amount: number; time: number } {
  if (!point) return { amount: 0, time: 0 };
  const elapsed = point.active ? at - point.at : 0;
  return { amount: point.amount + point.rate * elapsed, time: point.time + elapsed };
}

function lookUp(tally: Tally, at: number) {
  let [low, high] = [0, tally.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((tally[middle]?.at ?? Infinity) <= at) low = middle + 1;
    else high = middle;
  }
  return soFar(tally[low - 1], at);
}

function beyond({ start, end, amount }: Stretch, other: Tally): number {
  const [from, to] = [lookUp(other, start), lookUp(other, end)];
  const alone = 1 - (to.time - from.time) / (end - start);
  if (alone < SAME_WALK_SHARE) return 0;
  return Math.max(0, Math.min(amount * alone, amount - (to.amount - from.amount)));
}
