import type { Session } from '../session';
import { oneLine } from '../terminal';

/** Prints every page of a list, as `{total, items}` or a line for each item. */
export async function printList<T>(
  session: Session,
  list: AsyncIterable<T>,
  lineOf: (item: T) => string,
): Promise<void> {
  const items: T[] = [];
  for await (const item of list) items.push(item);
  session.print(
    { total: items.length, items },
    items.length > 0 ? items.map(lineOf).map(oneLine) : ['There are none.'],
  );
}
