/** Runs the tasks of one key in order, and those of different keys side by side. A task must not reject. */
export class Lanes {
  private readonly last = new Map<string, Promise<void>>();

  run(key: string, task: () => Promise<void>): void {
    const done = (this.last.get(key) ?? Promise.resolve()).then(task).finally(() => {
      if (this.last.get(key) === done) this.last.delete(key);
    });
    this.last.set(key, done);
  }

  async idle(): Promise<void> {
    await Promise.all(this.last.values());
  }
}
