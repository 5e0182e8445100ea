import { type Column, type Match, MATCHES } from '../tables/column';
import type { Reference } from '../tables/reference';
import { type Chain, distinct, entryOf, rowsOf, valuesOf } from './chain';

/** A chain, with what it finds for each case of a kind. */
export interface Path {
  chain: Chain;
  values: string[][];
  found: number;
}

/** These bound the search, whatever the number and width of the tables. */
const MOST_EXTENDED = 60;
const MOST_PATHS = 1500;
const MOST_CELLS_READ = 200_000;
const PROBES = 8;

/** Every one-hop path that finds something. Loose matches are tried where exact ones leave keys unfound. */
export function firstPaths(keys: string[], references: readonly Reference[]): Path[] {
  const lists = keys.map((key) => [key]);
  const by = (match: Match) =>
    columnsOf(references)
      .filter(({ column }) => match === 'exact' || column.hasPhrases)
      .flatMap(({ table, column }) => pathsFrom(undefined, table, column, match, lists));
  const exact = by('exact');
  const unfound = keys.filter((_, at) => !exact.some(({ values }) => values[at]!.length > 0));
  const loose = unfound.length > keys.length / 10 ? MATCHES.slice(1).flatMap(by) : [];
  return mostFinding([...exact, ...loose], MOST_PATHS);
}

/** The paths that are one hop longer, less those that find what a known path finds. Narrow joins are tried first. */
export function longerPaths(paths: Path[], known: Path[], references: readonly Reference[]): Path[] {
  const seen = new Set(known.map(signatureOf));
  const longer: Path[] = [];
  const joins = mostFinding(paths, MOST_EXTENDED).flatMap((path) => joinsOf(path, references));
  let cells = 0;
  for (const { path, table, column, fanOut } of joins.sort((a, b) => a.fanOut - b.fanOut)) {
    cells += fanOut * path.found * table.columns.length;
    if (cells > MOST_CELLS_READ || longer.length >= MOST_PATHS) break;
    for (const next of pathsFrom(path.chain, table, column, 'exact', path.values.map(distinct))) {
      if (seen.size < seen.add(signatureOf(next)).size) longer.push(next);
    }
  }
  return longer;
}

/** The columns in which a sample of a path's values are keys, with the rows that a case finds there. */
function joinsOf(path: Path, references: readonly Reference[]) {
  const probes = path.values
    .filter((some) => some.length > 0)
    .slice(0, PROBES)
    .map((some) => distinct(some).slice(0, PROBES));
  return columnsOf(references).flatMap(({ table, column }) => {
    const counts = probes.map((keys) => rowsOf(column, keys, 'exact', false).length).filter((count) => count > 0);
    if (counts.length < probes.length / 4) return [];
    return [{ path, table, column, fanOut: counts.reduce((sum, count) => sum + count) / counts.length }];
  });
}

function pathsFrom(before: Chain | undefined, table: Reference, from: Column, match: Match, keys: string[][]): Path[] {
  const rows = keys.map((some) => rowsOf(from, some, match, !before));
  if (rows.every((some) => some.length === 0)) return [];
  return table
    .everyColumn()
    .map((to) => {
      const values = rows.map((some) => valuesOf(to, some));
      const hop = { table: table.name, from: from.name, to: to.name, match };
      const chain: Chain = before ? [...before, hop] : [hop];
      return { chain, values, found: values.filter((some) => some.length > 0).length };
    })
    .filter(({ found }) => found > 0);
}

const columnsOf = (references: readonly Reference[]) =>
  references.flatMap((table) => table.everyColumn().map((column) => ({ table, column })));

const mostFinding = (paths: Path[], most: number) =>
  paths.length <= most ? paths : paths.toSorted((a, b) => b.found - a.found).slice(0, most);

const signatureOf = ({ chain, values }: Path) => [entryOf(chain), ...values.map((some) => some.join('\t'))].join('\n');
