export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Of those that tie, the one that reached the count first. */
export function commonest<Value>(values: Iterable<Value>): { value: Value; count: number } | undefined {
  const counts = new Map<Value, number>();
  let best: { value: Value; count: number } | undefined;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > (best?.count ?? 0)) best = { value, count };
  }
  return best;
}

/** Of those that tie, the first. */
export function highest<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > bestScore) [best, bestScore] = [item, score];
  }
  return best;
}

export const rounded = (share: number): number => Math.round(share * 1000) / 1000;
