import type { Entry } from './entry';
import { type Head, type ReadContext, type Source, UnreadableFileError } from './reader';
import { NOTE_READERS, RECORD_READERS } from './readers';
import { headOf } from './text';

export interface OpenedFile {
  format: string;
  entries: AsyncIterable<Entry>;
}

/** Finds the format from the content. Both this and the entries may throw `UnreadableFileError`. */
export async function readFile(source: Source, context: ReadContext): Promise<OpenedFile> {
  const head: Head = await headOf(source);
  for (const reader of [...RECORD_READERS, ...NOTE_READERS]) {
    const format = reader.recognise(head);
    if (format) return { format, entries: reader.read(source, context) };
  }
  throw new UnreadableFileError(source.size === 0 ? 'The file is empty.' : 'The format is not recognised.');
}
