import { type Column, type Match, MOST_ROWS } from '../tables/column';
import type { Reference } from '../tables/reference';

/** Finds the rows whose `from` column matches a key, and reads their `to` column. */
export interface Hop {
  table: string;
  from: string;
  to: string;
  match: Match;
}

/** The values that each hop reads are the keys of the next. */
export type Chain = [Hop, ...Hop[]];

export interface Leg {
  hop: Hop;
  table: Reference;
  keys: string[];
  rows: number[];
  values: string[];
}

export interface HopEvidence extends Hop {
  keys: string[];
  values: string[];
  rowCount: number;
  /** The first few. Row 1 is the first under the header. */
  rows: { row: number; cells: Record<string, string> }[];
}

/** A join that fans out further is not a look-up, and trying such joins is what would make learning slow. */
const MOST_JOINED_ROWS = 100;
const SHOWN = 20;

export const distinct = (values: string[]): string[] => (values.length < 2 ? values : [...new Set(values)]);

export function rowsOf(column: Column, keys: string[], match: Match, isFirstHop: boolean): number[] {
  const most = isFirstHop ? MOST_ROWS : MOST_JOINED_ROWS;
  const rows = new Set<number>();
  for (const key of keys) {
    for (const row of column.rowsFor(key, match, most)) rows.add(row);
    if (rows.size > most) return [];
  }
  return [...rows];
}

export const valuesOf = (column: Column, rows: number[]): string[] => rows.flatMap((row) => column.values(row));

/** Nothing if a hop finds no value, or its table or column is gone. */
export function follow(chain: Chain, references: readonly Reference[], key: string): Leg[] | undefined {
  const legs: Leg[] = [];
  let keys = [key];
  for (const hop of chain) {
    const table = references.find(({ name }) => name === hop.table);
    const [from, to] = [table?.column(hop.from), table?.column(hop.to)];
    if (!table || !from || !to) return undefined;
    const rows = rowsOf(from, keys, hop.match, legs.length === 0);
    const values = valuesOf(to, rows);
    if (values.length === 0) return undefined;
    legs.push({ hop, table, keys, rows, values });
    keys = distinct(values);
  }
  return legs;
}

export const evidenceOf = ({ hop, table, keys, rows, values }: Leg): HopEvidence => ({
  ...hop,
  keys: keys.slice(0, SHOWN),
  values: distinct(values).slice(0, SHOWN),
  rowCount: rows.length,
  rows: rows.slice(0, SHOWN).map((row) => ({ row: row + 1, cells: table.cellsOf(row) })),
});

/** Chains with the same entry find the same rows first. */
export const entryOf = ([{ table, from, match }]: Chain): string => `${table}\t${from}\t${match}`;

export const describeChain = (chain: Chain): string =>
  chain
    .map(({ table, from, to, match }) => `${table}: ${from}${match === 'exact' ? '' : ` (${match})`} → ${to}`)
    .join(', then ');
