import type { Page } from '@carethread/contracts';
import type { Transport } from './transport';
import type { ListOptions, Query } from './types';

/** Every item of a list. A page is fetched only when its first item is wanted. */
export async function* itemsOf<T>(
  transport: Transport,
  path: string,
  { pageSize, signal, ...filter }: ListOptions = {},
): AsyncGenerator<T, void> {
  let cursor: string | undefined;
  do {
    const query = { ...(filter as Query), limit: pageSize, cursor };
    const page = await transport.json<Page<T>>({ method: 'GET', path, query, signal });
    yield* page.items;
    cursor = page.next;
  } while (cursor !== undefined);
}

export async function collect<T>(items: AsyncIterable<T>, most = Infinity): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) if (all.push(item) >= most) break;
  return all;
}
