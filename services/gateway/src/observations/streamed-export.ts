import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { Store, SubjectScope } from '@carethread/store';

/** Up to about this many readings are read with the rest of the document, and so are of the same moment. */
const AT_ONCE = 50_000;

/** The subject's first readings in the order of their storing, and where any others go on. */
async function firstReadings({ observations }: SubjectScope) {
  let { items, next } = await observations.slice();
  while (next && items.length < AT_ONCE) {
    const slice = await observations.slice(next);
    [items, next] = [items.concat(slice.items), slice.next];
  }
  return { items: items.sort((a, b) => Date.parse(a.recordedAt) - Date.parse(b.recordedAt)), next };
}

/** The document with its `observations`. Millions would not fit in one string, so those of a dense series are streamed. */
export async function withReadings(store: Store, scope: SubjectScope, document: object): Promise<object> {
  const first = await firstReadings(scope);
  if (!first.next) return { ...document, observations: first.items };
  async function* parts() {
    yield JSON.stringify({ ...document, observations: first.items }).slice(0, -']}'.length);
    for (let after = first.next; after;) {
      const from = after;
      const { items, next } = await store.read(scope.ref, ({ observations }) => observations.slice(from));
      if (items.length > 0) yield `,${JSON.stringify(items).slice(1, -1)}`;
      after = next;
    }
    yield ']}';
  }
  return new StreamableFile(Readable.from(parts(), { objectMode: false }), { type: 'application/json; charset=utf-8' });
}
