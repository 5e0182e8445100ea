import { Readable } from 'node:stream';
import { crc32, createInflateRaw } from 'node:zlib';
import yauzl from 'yauzl';
import { type Source, UnreadableFileError } from '../../reader';
import { INFLATE_OPTIONS, inflated, sequentialSource } from './inflated';
import type { Allowance } from './limits';

export type Member = Source & { name: string };

const STORED = 0;
const DEFLATED = 8;
const UTF8_NAME_FLAG = 0x800;
const CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)|\/$/;

class SourceReader extends yauzl.RandomAccessReader {
  constructor(private readonly source: Source) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.source.bytes(start, Math.min(end, this.source.size)), { objectMode: false });
  }
}

/** The files of a zip. Nothing is written to disk, so a member's name is only ever a label. */
export async function membersOf(source: Source, allowance: Allowance): Promise<Member[]> {
  const zip = await orDamaged(
    yauzl.fromRandomAccessReaderPromise(new SourceReader(source), source.size, {
      autoClose: false,
      lazyEntries: true,
      decodeStrings: false,
    }),
  );
  allowance.spendMembers(zip.entryCount);
  const members: Member[] = [];
  for (const entry of await orDamaged(entriesOf(zip))) {
    const flags = entry.generalPurposeBitFlag | UTF8_NAME_FLAG;
    const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
    if (CLUTTER.test(name)) continue;
    if (entry.isEncrypted()) {
      throw new UnreadableFileError('The zip is protected by a password. Unpack it, and import the files in it.');
    }
    if (![STORED, DEFLATED].includes(entry.compressionMethod)) {
      throw new UnreadableFileError(`${name} is compressed by a method other than deflate. Unpack it, and import it.`);
    }
    allowance.spendBytes(entry.uncompressedSize);
    members.push({ ...sequentialSource(name, entry.uncompressedSize, () => contentOf(source, zip, entry)), name });
  }
  return members;
}

async function entriesOf(zip: yauzl.ZipFile): Promise<yauzl.Entry[]> {
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return entries;
}

async function* contentOf(source: Source, zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncIterable<Uint8Array> {
  const { fileDataStart } = await orDamaged(zip.readLocalFileHeaderPromise(entry, { minimal: true }));
  const packed = source.bytes(fileDataStart, fileDataStart + entry.compressedSize);
  let size = 0;
  let checksum = 0;
  const chunks = entry.compressionMethod === STORED ? packed : inflated(packed, createInflateRaw(INFLATE_OPTIONS));
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > entry.uncompressedSize) break;
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (size !== entry.uncompressedSize || checksum !== entry.crc32) {
    throw new UnreadableFileError('The zip is damaged: a file in it does not match its stated size and checksum.');
  }
}

function orDamaged<T>(reading: Promise<T>): Promise<T> {
  return reading.catch((cause: Error) => {
    throw new UnreadableFileError(`The zip is truncated or damaged: ${cause.message}`, { cause });
  });
}
