import { LRUCache } from 'lru-cache';
import type { Memory } from '@carethread/contracts';
import { MemorySet } from './memory-set';

/** The memories of one space that a subject may read. */
export interface GrantedMemories {
  name: string;
  set: MemorySet;
}

interface Union {
  set: MemorySet;
  /** How many of each part's changes it has taken. */
  taken: number[];
}

const MAX_MEMORIES = 100_000;

const unions = new LRUCache<string, Union>({
  maxSize: MAX_MEMORIES,
  sizeCalculation: ({ set }) => Math.min(set.size + 20, MAX_MEMORIES * 0.8),
  ttl: 15 * 60_000,
  updateAgeOnGet: true,
  ttlAutopurge: true,
});

const serials = new WeakMap<MemorySet, number>();
let lastSerial = 0;

/** An erasure gives a new set, and a revocation another list of sets, so neither can find an earlier union. */
function serialOf(set: MemorySet): number {
  if (!serials.has(set)) serials.set(set, ++lastSerial);
  return serials.get(set) as number;
}

/** A space's texts live on as its notes, and would otherwise come between the turns of the reader's own conversation. */
const isAbsorbed = ({ layer, status }: Memory) => layer === 'L4' && status === 'merged';

/** One set to rank as a whole, in which each granted memory names its space. For recall only: it is nobody's profile. */
export function spanning(own: MemorySet, granted: readonly GrantedMemories[]): MemorySet {
  if (granted.every(({ set }) => set.size === 0)) return own;
  const parts = [{ name: undefined, set: own }, ...granted].filter(({ set }) => set.size > 0);
  const key = JSON.stringify(parts.map(({ name, set }) => [name, serialOf(set)]));
  const { set: union, taken } = unions.get(key) ?? { set: new MemorySet(), taken: [] };
  for (const [index, { name, set }] of parts.entries()) {
    for (const id of new Set(set.changes.slice(taken[index]))) {
      const memory = set.get(id) as Memory;
      if (name === undefined) union.put(memory, set.vectorOf(id));
      else if (!isAbsorbed(memory) || union.get(id)) union.put({ ...memory, space: name }, set.vectorOf(id));
    }
  }
  unions.set(key, { set: union, taken: parts.map(({ set }) => set.changes.length) });
  return union;
}
