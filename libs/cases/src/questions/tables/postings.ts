import { hashOf } from '../wording/text';

/**
 * From terms to row numbers, in typed arrays: a Map of strings would cost ten times the table. It keeps hashes only,
 * so a caller checks the rows that it gets.
 */
export class Postings {
  private readonly hashes: Int32Array;
  private readonly rows: Int32Array;
  private readonly next: Int32Array;
  private readonly heads: Int32Array;

  constructor(rowCount: number, termsOf: (row: number) => string[]) {
    const hashes: number[] = [];
    const rows: number[] = [];
    for (let row = 0; row < rowCount; row++) {
      for (const term of termsOf(row)) {
        hashes.push(hashOf(term));
        rows.push(row);
      }
    }
    this.hashes = Int32Array.from(hashes);
    this.rows = Int32Array.from(rows);
    this.next = new Int32Array(rows.length);
    this.heads = new Int32Array(2 ** Math.floor(Math.log2(rows.length + 1))).fill(-1);
    for (let entry = rows.length - 1; entry >= 0; entry--) {
      const bucket = this.hashes[entry]! & (this.heads.length - 1);
      this.next[entry] = this.heads[bucket]!;
      this.heads[bucket] = entry;
    }
  }

  /** In the table's order, or nothing if there are more than `most`. */
  rowsOf(term: string, most: number): number[] | undefined {
    const hash = hashOf(term);
    const found: number[] = [];
    for (let entry = this.heads[hash & (this.heads.length - 1)]!; entry >= 0; entry = this.next[entry]!) {
      const row = this.rows[entry]!;
      if (this.hashes[entry] === hash && row !== found.at(-1) && found.push(row) > most) return undefined;
    }
    return found;
  }
}
