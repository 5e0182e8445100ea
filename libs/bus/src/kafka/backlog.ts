/** A partition is not read further while this much of it is unfinished. */
const FULL = { records: 2000, bytes: 16 * 1024 * 1024 };

/** The records of one partition that were fetched and are not yet committed. They may finish in any order. */
export class Backlog {
  /** Offsets in rising order, with their sizes. */
  private readonly unfinished = new Map<bigint, number>();
  private bytes = 0;
  private end?: bigint;

  constructor(private readonly mostRecords = FULL.records) {}

  get size(): number {
    return this.unfinished.size;
  }

  get full(): boolean {
    return this.unfinished.size >= this.mostRecords || this.bytes >= FULL.bytes;
  }

  /** Where to start again after a crash: everything before it has finished. */
  get position(): bigint | undefined {
    return this.unfinished.keys().next().value ?? this.end;
  }

  /** False for a record that was fetched before. */
  add(offset: bigint, bytes: number): boolean {
    if (this.end !== undefined && offset < this.end) return false;
    this.unfinished.set(offset, bytes);
    this.bytes += bytes;
    this.end = offset + 1n;
    return true;
  }

  finish(offset: bigint): void {
    this.bytes -= this.unfinished.get(offset) ?? 0;
    this.unfinished.delete(offset);
  }
}
