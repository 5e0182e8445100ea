import { type Column, type Match, MATCHES } from '../tables/column';
import type { Reference } from '../tables/reference';
import { type Chain, distinct, entryOf, type Hop, rowsOf, valuesOf } from './chain';

/** A chain, with what it finds for each case of a kind. */
export interface Path {
  chain: Chain;
  values: string[][];
  found: number;
}

/** These bound the search, whatever the number and width of the tables. */
const MOST_EXTENDED = 60;
const MOST_PATHS = 1500;
const PROBES = 8;

/** Every one-hop path that finds something. Loose matches are tried where exact ones leave keys unfound. */
export function firstPaths(keys: string[], references: readonly Reference[]): Path[] {
  const lists = keys.map((key) => [key]);
  const by = (match: Match) =>
    columnsOf(references)
      .filter(({ column }) => match === 'exact' || column.hasPhrases)
      .flatMap(({ table, column }) => pathsFrom([], table, column, match, lists));
  const exact = by('exact');
  const unfound = keys.filter((_, at) => !exact.some(({ values }) => values[at]!.length > 0));
  const loose = unfound.length > keys.length / 10 ? MATCHES.slice(1).flatMap(by) : [];
  return mostFinding([...exact, ...loose], MOST_PATHS);
}

/** The paths that are one hop longer, less those that find what a known path finds. */
export function longerPaths(paths: Path[], known: Path[], references: readonly Reference[]): Path[] {
  const seen = new Set(known.map(signatureOf));
  const longer: Path[] = [];
  for (const { chain, values } of mostFinding(paths, MOST_EXTENDED)) {
    const keys = values.map(distinct);
    const probes = keys.filter((some) => some.length > 0).slice(0, PROBES);
    for (const { table, column } of columnsOf(references)) {
      const joined = probes.filter((some) => rowsOf(column, some, 'exact', false).length > 0);
      if (joined.length < probes.length / 4) continue;
      for (const path of pathsFrom(chain, table, column, 'exact', keys)) {
        if (seen.size < seen.add(signatureOf(path)).size && longer.push(path) === MOST_PATHS) return longer;
      }
    }
  }
  return longer;
}

function pathsFrom(before: Hop[], table: Reference, from: Column, match: Match, keys: string[][]): Path[] {
  const rows = keys.map((some) => rowsOf(from, some, match, before.length === 0));
  if (rows.every((some) => some.length === 0)) return [];
  return table
    .everyColumn()
    .map((to) => {
      const values = rows.map((some) => valuesOf(to, some));
      const chain = [...before, { table: table.name, from: from.name, to: to.name, match }] as Chain;
      return { chain, values, found: values.filter((some) => some.length > 0).length };
    })
    .filter(({ found }) => found > 0);
}

const columnsOf = (references: readonly Reference[]) =>
  references.flatMap((table) => table.everyColumn().map((column) => ({ table, column })));

const mostFinding = (paths: Path[], most: number) =>
  paths.length <= most ? paths : paths.toSorted((a, b) => b.found - a.found).slice(0, most);

const signatureOf = ({ chain, values }: Path) => [entryOf(chain), ...values.map((some) => some.join('\t'))].join('\n');
