import type { Block, NamedBlock, VectorBlock } from '../case';
import { amountOf } from '../encoding/fields';
import { meanOf, type Numbers, quantileOf, spreadOf } from '../encoding/summary';

/** One input of the learners. A vector's columns have no name. */
export type Column =
  | { kind: 'amount'; name?: string; centre: number; spread: number }
  | { kind: 'category'; name: string; value: string }
  | { kind: 'missing'; name: string };

const MOST_COLUMNS = 2000;
const MOST_CATEGORIES = 40;
/** A category or a gap that fewer cases share teaches nothing. */
const RARE = 0.005;
const BAND = /^[[(<>=≤≥ ]{0,3}(\d{1,9}(?:\.\d{1,9})?)(?: ?[-–+]|$)/;

/** A band such as "[70-80)" or ">200" counts as its first number, which keeps bands in order. */
export function quantityOf(value: number | string): number {
  const amount = amountOf(value);
  return Number.isNaN(amount) ? Number(BAND.exec(String(value))?.[1]) : amount;
}

/** Outcomes have no say in the columns, so cross-validation need not choose them again for each fold. */
export function columnsOf(blocks: readonly Block[]): Column[] {
  const vectors = blocks.filter((block): block is VectorBlock => 'vector' in block);
  if (vectors.length === 0) return namedColumns(blocks as NamedBlock[]);
  return Array.from(vectors[0]!.vector, (_, place): Column => {
    const values = vectors.map(({ vector }) => vector[place] ?? 0);
    return { kind: 'amount', centre: meanOf(values), spread: spreadOf(values) || 1 };
  });
}

function namedColumns(blocks: readonly NamedBlock[]): Column[] {
  const byName = new Map<string, { values: (number | string)[]; holders: number }>();
  for (const [row, { names, values }] of blocks.entries()) {
    for (const [at, name] of names.entries()) {
      let seen = byName.get(name);
      if (!seen) byName.set(name, (seen = { values: [], holders: 0 }));
      seen.values.push(values[at]!);
      seen.holders = (Math.imul(seen.holders, 0x01000193) + row + 1) | 0;
    }
  }

  const least = blocks.length < 20 ? 1 : Math.max(2, RARE * blocks.length);
  const gaps = new Set<number>();
  const ranked: { column: Column; support: number }[] = [];
  for (const [name, { values, holders }] of [...byName].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (values.length < least) continue;
    const quantities = values.map(quantityOf).filter(Number.isFinite);
    const scale = quantities.length >= 0.8 * values.length ? scaleOf(quantities) : undefined;
    if (scale) ranked.push({ column: { kind: 'amount', name, ...scale }, support: quantities.length });
    if (quantities.length < values.length) {
      for (const [value, support] of commonest(values)) {
        if (support >= least && support < values.length)
          ranked.push({ column: { kind: 'category', name, value }, support });
      }
    }
    // Values that are missing together, as a test's results are, share one column.
    const absent = blocks.length - values.length;
    if (absent >= least && !gaps.has(holders)) {
      gaps.add(holders);
      ranked.push({ column: { kind: 'missing', name }, support: Math.min(absent, values.length) });
    }
  }
  const spread = ({ column }: (typeof ranked)[number]) => (column.kind === 'amount' ? column.spread : 0);
  if (ranked.length > MOST_COLUMNS) ranked.sort((a, b) => b.support - a.support || spread(b) - spread(a));
  return ranked.slice(0, MOST_COLUMNS).map(({ column }) => column);
}

/** The tails are pulled in first, so that one mistyped value cannot flatten a column. */
function scaleOf(values: Numbers): { centre: number; spread: number } | undefined {
  const sorted = Float64Array.from(values).sort();
  const [low, high] = [quantileOf(sorted, 0.02), quantileOf(sorted, 0.98)];
  if (sorted[0] === sorted.at(-1)) return undefined;
  const kept = low < high ? sorted.map((value) => Math.min(high, Math.max(low, value))) : sorted;
  return { centre: meanOf(kept), spread: spreadOf(kept) || 1 };
}

function commonest(values: readonly (number | string)[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(String(value), (counts.get(String(value)) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_CATEGORIES);
}
