/** Works through the items with that many callers at once. */
export async function inCrowd<T>(callers: number, items: Iterable<T>, work: (item: T) => Promise<unknown>) {
  const shared = items[Symbol.iterator]();
  const caller = async () => {
    for (let item = shared.next(); !item.done; item = shared.next()) await work(item.value);
  };
  await Promise.all(Array.from({ length: callers }, caller));
}
