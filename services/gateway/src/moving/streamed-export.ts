import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { Store, SubjectScope } from '@carethread/store';

/** Up to about this many items of a list are read with the rest of the document, and so are of the same moment. */
const AT_ONCE = 50_000;

type Slicer<Item, Cursor> = (scope: SubjectScope, after?: Cursor) => Promise<{ items: Item[]; next?: Cursor }>;

/** A list's first items, and the JSON of any others, which is read in transactions of its own. */
async function longList<Item, Cursor>(store: Store, scope: SubjectScope, slice: Slicer<Item, Cursor>) {
  let { items, next } = await slice(scope);
  while (next && items.length < AT_ONCE) {
    const more = await slice(scope, next);
    [items, next] = [items.concat(more.items), more.next];
  }
  async function* json() {
    yield JSON.stringify(items).slice(0, -1);
    for (let after = next; after;) {
      const from: Cursor = after;
      const more = await store.read(scope.ref, (later) => slice(later, from));
      if (more.items.length > 0) yield `,${JSON.stringify(more.items).slice(1, -1)}`;
      after = more.next;
    }
    yield ']';
  }
  return { items, whole: !next, json };
}

/** The document with its readings. Millions would not fit in one string, so those of a dense series are streamed. */
export async function withReadings(store: Store, scope: SubjectScope, document: object): Promise<object> {
  const readings = await longList(store, scope, ({ outgoing }, after?: { metric: string; day: number }) =>
    outgoing.readings(after),
  );
  const ids = await longList(store, scope, ({ outgoing }, after?: string) => outgoing.readingIds(after));
  readings.items.sort((a, b) => Date.parse(a.recordedAt) - Date.parse(b.recordedAt));
  if (readings.whole && ids.whole) return { ...document, observations: readings.items, readingIds: ids.items };
  async function* parts() {
    yield `${JSON.stringify(document).slice(0, -1)},"observations":`;
    yield* readings.json();
    yield ',"readingIds":';
    yield* ids.json();
    yield '}';
  }
  return new StreamableFile(Readable.from(parts(), { objectMode: false }), { type: 'application/json; charset=utf-8' });
}
