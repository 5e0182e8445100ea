import type { Block, Features } from '../case';
import { type Column, columnsOf, quantityOf } from './columns';

/** A block as the learners read it: one byte a column. */
export type Row = Int8Array;

/** A row's steps to one standard deviation. */
export const UNIT = 32;
const FLAG = 1.5 * UNIT;
/** Beyond about this many deviations, an amount counts by its logarithm. */
const KNEE = 2;
/** Columns are chosen from an even sample of about this many values, at most. */
const MOST_VALUES = 1_000_000;
const MOST_SOURCES = 5;

export interface ViewData {
  source: string;
  columns: Column[];
  /** The mean squared distance between two rows. */
  span: number;
}

export const blockOf = ({ blocks }: Features, source: string): Block | undefined =>
  blocks.find((block) => block.source === source);

/** Turns the blocks of one source into rows. */
export class View {
  private readonly places = new Map<string, number[]>();
  private readonly blank: Row;

  constructor(readonly data: ViewData) {
    this.blank = Int8Array.from(data.columns, ({ kind }) => (kind === 'missing' ? FLAG : 0));
    for (const [place, { name }] of data.columns.entries()) {
      if (name !== undefined) this.places.set(name, [...(this.places.get(name) ?? []), place]);
    }
  }

  static of(source: string, cases: readonly Features[]): View {
    const all = cases.flatMap((features) => blockOf(features, source) ?? []);
    const size = all.reduce((sum, block) => sum + ('vector' in block ? block.vector : block.names).length, 0);
    const blocks = all.filter((_, at) => at % Math.ceil((size + 1) / MOST_VALUES) === 0);
    const view = new View({ source, columns: columnsOf(blocks), span: 1 });
    const rows = blocks.slice(0, 300).map((block) => view.rowOf(block));
    const gaps = rows.map((row, at) => squaredDistance(row, rows[(at + (rows.length >> 1)) % rows.length]!));
    view.data.span = gaps.reduce((sum, gap) => sum + gap, 0) / rows.length || UNIT ** 2;
    return view;
  }

  get source(): string {
    return this.data.source;
  }

  get named(): boolean {
    return this.places.size > 0;
  }

  /** Nothing if the case has no block of this source. */
  read(features: Features): Row | undefined {
    const block = blockOf(features, this.source);
    return block && this.rowOf(block);
  }

  /** 0 between equal rows, and about 1 between two taken at random. It is 1 where either is missing. */
  distances(from: Row | undefined, to: readonly (Row | undefined)[]): Float32Array {
    const distances = new Float32Array(to.length).fill(1);
    for (let at = 0; from && at < to.length; at++) {
      const other = to[at];
      if (other) distances[at] = squaredDistance(from, other) / this.data.span;
    }
    return distances;
  }

  private rowOf(block: Block): Row {
    const { columns } = this.data;
    const row = this.blank.slice();
    if ('vector' in block) {
      for (let place = 0; place < row.length; place++) row[place] = codeOf(columns[place]!, block.vector[place] ?? NaN);
      return row;
    }
    for (let at = 0; at < block.names.length; at++) {
      for (const place of this.places.get(block.names[at]!) ?? [])
        row[place] = codeOf(columns[place]!, block.values[at]!);
    }
    return row;
  }
}

/** A missing amount reads as the mean, and an unknown category as none of the known ones. */
function codeOf(column: Column, value: number | string): number {
  if (column.kind === 'missing') return 0;
  if (column.kind === 'category') return column.value === String(value) ? FLAG : 0;
  const deviations = (quantityOf(value) - column.centre) / column.spread || 0;
  return Math.max(-127, Math.min(127, Math.round(UNIT * KNEE * Math.asinh(deviations / KNEE))));
}

function squaredDistance(a: Row, b: Row): number {
  const { length } = a;
  let sum = 0;
  let at = 0;
  // Four at a time, which halves the cost of the innermost loop of both learning and answering.
  for (; at + 3 < length; at += 4) {
    const first = a[at]! - b[at]!;
    const second = a[at + 1]! - b[at + 1]!;
    const third = a[at + 2]! - b[at + 2]!;
    const fourth = a[at + 3]! - b[at + 3]!;
    sum = (sum + first * first + second * second + third * third + fourth * fourth) | 0;
  }
  for (; at < length; at++) sum += (a[at]! - b[at]!) ** 2;
  return sum;
}

/** The sources that the cases have, commonest first. */
export function sourcesOf(cases: readonly Features[]): string[] {
  const counts = new Map<string, number>();
  for (const { blocks } of cases) for (const { source } of blocks) counts.set(source, (counts.get(source) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_SOURCES)
    .map(([source]) => source);
}

export function joined(rows: readonly Row[]): Row {
  if (rows.length === 1) return rows[0]!;
  const whole = new Int8Array(rows.reduce((length, row) => length + row.length, 0));
  let at = 0;
  for (const row of rows) {
    whole.set(row, at);
    at += row.length;
  }
  return whole;
}
