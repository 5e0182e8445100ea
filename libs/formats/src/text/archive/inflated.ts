import { pipeline, Readable, type Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { type Source, UnreadableFileError } from '../../reader';
import type { Allowance } from './limits';

export const INFLATE_OPTIONS = { chunkSize: 64 * 1024 };

/** A source over bytes that can only be read from their start. */
export function sequentialSource(name: string | undefined, size: number, all: () => AsyncIterable<Uint8Array>): Source {
  return {
    name,
    size,
    async *bytes(start = 0, end = size) {
      let at = 0;
      for await (const chunk of all()) {
        if (at + chunk.length > start) yield chunk.subarray(Math.max(0, start - at), end - at);
        at += chunk.length;
        // A read to the very end runs on, so that the checksum is checked.
        if (at >= end && end < size) return;
      }
    },
  };
}

export async function* inflated(packed: AsyncIterable<Uint8Array>, inflater: Transform): AsyncIterable<Uint8Array> {
  try {
    // A failure anywhere in the pipeline also fails the iteration, which is where it is handled.
    yield* pipeline(Readable.from(packed, { highWaterMark: 1 }), inflater, () => {});
  } catch (cause) {
    if (!String((cause as NodeJS.ErrnoException).code).startsWith('Z_')) throw cause;
    throw new UnreadableFileError(`The archive is truncated or damaged: ${(cause as Error).message}.`, { cause });
  }
}

/** Gzip does not state a size that can be trusted, so the content is measured first. */
export async function gunzipped(source: Source, allowance: Allowance): Promise<Source> {
  const all = () => inflated(source.bytes(), createGunzip(INFLATE_OPTIONS));
  let size = 0;
  for await (const chunk of all()) {
    allowance.spendBytes(chunk.length);
    size += chunk.length;
  }
  return sequentialSource(source.name, size, all);
}
