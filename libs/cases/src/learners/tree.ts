import type { Row } from '../space/view';
import type { Draw, Scores } from './training';

/** Nodes in the order of growth, so a node's left child follows it. A leaf has no right child. */
export interface Tree {
  column: Int16Array;
  /** A row goes left if its code is at most this. */
  cut: Int8Array;
  right: Int16Array;
  /** One for each node and class. */
  values: Float32Array;
}

export interface Shape {
  depth: number;
  leastLeaf: number;
  /** How many columns each split chooses among. */
  tries: number;
  /** Imaginary rows with a target of zero in each node, which pull a small leaf towards it. */
  damping: number;
}

/** As many as a 32-bit mask can mark. */
const BINS = 31;

/** Grows regression trees with one output for each class, on columns cut into bins of equal counts. */
export class Grower {
  private readonly bins: Uint8Array[] = [];
  private readonly cuts: number[][] = [];
  private readonly order: number[];
  private readonly sums: Float64Array;
  private readonly left: Float64Array;
  private readonly counts = new Int32Array(BINS);

  constructor(
    rows: readonly Row[],
    private readonly outputs: number,
    private readonly shape: Shape,
    private readonly draw: Draw,
  ) {
    this.order = [...rows[0]!.keys()];
    this.sums = new Float64Array(BINS * outputs);
    this.left = new Float64Array(outputs);
    const codes = new Int8Array(rows.length);
    for (const column of this.order) {
      for (let row = 0; row < rows.length; row++) codes[row] = rows[row]![column]!;
      const { bins, cuts } = binned(codes);
      this.bins.push(bins);
      this.cuts.push(cuts);
    }
  }

  /** `targets` has one figure for each row and class. `sample` may name a row twice, and is reordered. */
  grow(sample: Int32Array, targets: Float64Array): Tree {
    const { outputs, shape } = this;
    const [column, cut, right, values]: [number[], number[], number[], number[]] = [[], [], [], []];
    const add = (rows: Int32Array, depth: number): void => {
      const node = column.push(0) - 1;
      cut.push(0);
      right.push(0);
      const total = new Float64Array(outputs);
      let squares = 0;
      for (const row of rows) {
        for (let output = 0; output < outputs; output++) {
          const target = targets[row * outputs + output]!;
          total[output]! += target;
          squares += target * target;
        }
      }
      for (const sum of total) {
        values.push(sum / (rows.length + shape.damping));
        squares -= (sum * sum) / rows.length;
      }
      if (depth === shape.depth || rows.length < 2 * shape.leastLeaf || squares < 1e-9) return;
      const split = this.bestSplit(rows, targets, total);
      if (!split) return;
      column[node] = split.column;
      cut[node] = this.cuts[split.column]![split.bin]!;
      const middle = partition(rows, this.bins[split.column]!, split.bin);
      add(rows.subarray(0, middle), depth + 1);
      right[node] = column.length;
      add(rows.subarray(middle), depth + 1);
    };
    add(sample, 0);
    return {
      column: new Int16Array(column),
      cut: new Int8Array(cut),
      right: new Int16Array(right),
      values: new Float32Array(values),
    };
  }

  private bestSplit(rows: Int32Array, targets: Float64Array, total: Float64Array) {
    const { outputs, order, sums, counts, left } = this;
    const { leastLeaf, tries, damping } = this.shape;
    let best: { column: number; bin: number } | undefined;
    let bestGain = total.reduce((sum, one) => sum + one * one, 0) / (rows.length + damping) + 1e-9;
    for (let drawn = 0, tried = 0; drawn < Math.min(order.length, 3 * tries) && tried < tries; drawn++) {
      const pick = drawn + this.draw(order.length - drawn);
      const column = order[pick]!;
      order[pick] = order[drawn]!;
      order[drawn] = column;

      const bins = this.bins[column]!;
      let filled = 0;
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at]!;
        const bin = bins[row]!;
        filled |= 1 << bin;
        counts[bin]!++;
        for (let output = 0; output < outputs; output++)
          sums[bin * outputs + output]! += targets[row * outputs + output]!;
      }
      // A column that is constant here does not use up a try.
      if (filled & (filled - 1)) tried++;

      for (let output = 0; output < outputs; output++) left[output] = 0;
      for (let before = 0; filled !== 0; filled &= filled - 1) {
        const bin = 31 - Math.clz32(filled & -filled);
        before += counts[bin]!;
        counts[bin] = 0;
        let leftSquares = 0;
        let rightSquares = 0;
        for (let output = 0; output < outputs; output++) {
          const sum = (left[output]! += sums[bin * outputs + output]!);
          sums[bin * outputs + output] = 0;
          leftSquares += sum * sum;
          rightSquares += (total[output]! - sum) * (total[output]! - sum);
        }
        const after = rows.length - before;
        if (before < leastLeaf || after < leastLeaf) continue;
        const gain = leftSquares / (before + damping) + rightSquares / (after + damping);
        if (gain <= bestGain) continue;
        bestGain = gain;
        // Halfway to the next bin that holds a row.
        const rest = filled & (filled - 1);
        best = { column, bin: (bin + 30 - Math.clz32(rest & -rest)) >> 1 };
      }
    }
    return best;
  }
}

function binned(codes: Int8Array): { bins: Uint8Array; cuts: number[] } {
  const counts = new Int32Array(256);
  for (const code of codes) counts[code + 128]!++;
  const binOf = new Uint8Array(256);
  const cuts: number[] = [];
  for (let code = 0, held = 0, last = 0; code < 256; code++) {
    if (counts[code] === 0) continue;
    if (held >= codes.length / (BINS - 1)) {
      cuts.push(((last + code) >> 1) - 128);
      held = 0;
    }
    held += counts[code]!;
    binOf[code] = cuts.length;
    last = code;
  }
  return { bins: new Uint8Array(codes.length).map((_, row) => binOf[codes[row]! + 128]!), cuts };
}

function partition(rows: Int32Array, bins: Uint8Array, bin: number): number {
  let middle = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    if (bins[row]! > bin) continue;
    rows[at] = rows[middle]!;
    rows[middle++] = row;
  }
  return middle;
}

const childOf = (tree: Tree, node: number, row: Row) =>
  row[tree.column[node]!]! <= tree.cut[node]! ? node + 1 : tree.right[node]!;

export function addLeaf(scores: Scores, tree: Tree, row: Row, weight: number): void {
  let node = 0;
  while (tree.right[node] !== 0) node = childOf(tree, node, row);
  for (let at = 0; at < scores.length; at++) scores[at]! += weight * tree.values[node * scores.length + at]!;
}

/** Credits each column with how far its splits moved one class's value along the row's paths (Saabas). */
export function creditsOf(trees: readonly Tree[], row: Row, output: number, outputs: number): Float64Array {
  const credits = new Float64Array(row.length);
  for (const tree of trees) {
    for (let node = 0; tree.right[node] !== 0;) {
      const child = childOf(tree, node, row);
      credits[tree.column[node]!]! += tree.values[child * outputs + output]! - tree.values[node * outputs + output]!;
      node = child;
    }
  }
  return credits;
}
