import type { Entry, Traits } from './entry';

/** A day's entries as columns, which repeat themselves and so compress to a few bytes a reading. */
export interface Packed {
  /** Each entry's milliseconds since the one before. */
  steps: number[];
  values: number[];
  /** Null where it is the value itself. */
  originals: (number | null)[];
  keys: Entry['key'][];
  /** Places in `traits`. */
  kinds: number[];
  traits: Traits[];
}

export function pack(entries: readonly Entry[]): Packed {
  const traits: Traits[] = [];
  const known = new Map<Traits | string, number>();
  const kindOf = (entry: Entry): number => {
    const seen = known.get(entry.traits);
    if (seen !== undefined) return seen;
    const text = JSON.stringify(entry.traits);
    const kind = known.get(text) ?? traits.push(entry.traits) - 1;
    known.set(text, kind).set(entry.traits, kind);
    return kind;
  };
  return {
    steps: entries.map(({ ms }, index) => ms - (entries[index - 1]?.ms ?? 0)),
    values: entries.map(({ value }) => value),
    originals: entries.map(({ value, originalValue }) => (originalValue === value ? null : originalValue)),
    keys: entries.map(({ key }) => key),
    kinds: entries.map(kindOf),
    traits,
  };
}

export function unpack({ steps, values, originals, keys, kinds, traits }: Packed): Entry[] {
  let ms = 0;
  return values.map((value, index) => ({
    ms: (ms += steps[index] as number),
    value,
    originalValue: originals[index] ?? value,
    key: keys[index] as Entry['key'],
    traits: traits[kinds[index] as number] as Traits,
  }));
}
