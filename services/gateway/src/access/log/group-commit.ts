interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result | undefined): void;
  reject(error: unknown): void;
}

/** Writes at once when a key is idle. What arrives during a write shares the next one, so load makes batches, not a queue. */
export class GroupCommit<Item, Result> {
  private readonly waiting = new Map<string, Waiting<Item, Result>[]>();

  constructor(
    private readonly write: (key: string, items: Item[]) => Promise<Result[]>,
    private readonly mostAtOnce: number,
  ) {}

  /** Settles as the write that held the item did. */
  add(key: string, item: Item): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      const busy = this.waiting.get(key);
      const queue = busy ?? [];
      queue.push({ item, resolve, reject });
      if (busy) return;
      this.waiting.set(key, queue);
      queueMicrotask(() => void this.drain(key, queue));
    });
  }

  private async drain(key: string, queue: Waiting<Item, Result>[]): Promise<void> {
    while (queue.length > 0) {
      const batch = queue.splice(0, this.mostAtOnce);
      const items = batch.map(({ item }) => item);
      try {
        const results = await this.write(key, items);
        batch.forEach(({ resolve }, index) => resolve(results[index]));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.waiting.delete(key);
  }
}
