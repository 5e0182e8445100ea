import { deviceEntries, type Sample } from './devices';
import type { Entry } from './entry';
import type { Part } from './opening/identify';
import { partsOf, type Unread } from './opening/parts';
import { type ReadContext, type Source, UnreadableFileError } from './reader';
import { Allowance } from './text/archive/limits';

export interface OpenedFile {
  format: string;
  entries: AsyncIterable<Entry>;
}

/**
 * Finds the format from the content. Both this and the entries may throw `UnreadableFileError`. `onPart` is called
 * where the entries pass from one file of an archive to the next.
 */
export async function readFile(source: Source, context: ReadContext, onPart?: () => void): Promise<OpenedFile> {
  const all = await partsOf(source, { context, allowance: new Allowance(source.size), depth: 0 });
  // Beside a device's data, prose is the vendor's leaflet and not a note about the subject.
  const hasDevice = all.some(({ kind }) => kind === 'device');
  const isRead = (part: Part | Unread): part is Part => part.kind !== 'unread' && !(hasDevice && part.kind === 'note');
  const parts = all.filter(isRead);
  const named = parts.find(({ kind, format }) => kind !== 'note' && format !== 'table') ?? parts[0];
  if (!named) throw refusalOf(all.find((part) => part.kind === 'unread'));
  const passedOver = all.filter((part) => !isRead(part)).map(({ path = '' }) => path);
  return { format: named.format, entries: entriesOf(parts, passedOver, context, onPart) };
}

function refusalOf(first?: Unread): UnreadableFileError {
  if (!first) return new UnreadableFileError('The archive is empty.');
  if (!first.path) return first.error;
  return new UnreadableFileError(`No file in the archive can be read. ${first.path}: ${first.error.message}`);
}

async function* entriesOf(
  parts: Part[],
  passedOver: string[],
  context: ReadContext,
  onPart?: () => void,
): AsyncIterable<Entry> {
  for (const part of parts) {
    if (part.kind === 'device') continue;
    for await (const entry of naming(part, part.entries())) yield placed(part, entry);
    onPart?.();
  }
  // A day's steps may be spread over several files, so all the devices' files are added up together.
  if (parts.some(({ kind }) => kind === 'device')) yield* deviceEntries(samplesOf(parts), context);
  if (passedOver.length === 0) return;
  const names = passedOver.slice(0, 20).join(', ') + (passedOver.length > 20 ? ', …' : '');
  yield { type: 'warning', text: `Files of the archive that were not read (${passedOver.length}): ${names}` };
}

async function* samplesOf(parts: Part[]): AsyncIterable<Sample[]> {
  for (const part of parts) {
    if (part.kind !== 'device') continue;
    for await (const batch of naming(part, part.samples())) yield batch.map((sample) => placed(part, sample));
  }
}

function placed<T extends Entry | Sample>({ path }: Part, item: T): T {
  if (path && 'place' in item) item.place = `${path}, ${item.place}`;
  return item;
}

async function* naming<T>({ path }: Part, items: AsyncIterable<T>): AsyncIterable<T> {
  try {
    yield* items;
  } catch (cause) {
    if (!path || !(cause instanceof UnreadableFileError)) throw cause;
    throw new UnreadableFileError(`${path}: ${cause.message}`, { cause });
  }
}
