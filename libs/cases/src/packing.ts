import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { Packr } from 'msgpackr';
import type { Features } from './case';

// Copies, so that no typed array keeps a whole buffer alive or starts at an odd byte.
const packr = new Packr({ moreTypes: true, useRecords: false, copyBuffers: true });
const FAST = { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } };

export const pack = (value: unknown): Uint8Array => brotliCompressSync(packr.pack(value), FAST);
export const unpack = (bytes: Uint8Array): unknown => packr.unpack(brotliDecompressSync(bytes));

export const packFeatures = (features: Features): Uint8Array => pack(features);
export const unpackFeatures = (bytes: Uint8Array): Features => unpack(bytes) as Features;

const MOST_SHARED_NAMES = 100_000;

/** Unpacks a task's cases so that they share their names, which are most of the memory that a wide case takes. */
export function sharingUnpacker(): typeof unpackFeatures {
  const known = new Map<string, string>();
  const shared = (name: string) => known.get(name) ?? (known.set(name, name), name);
  return (bytes) => {
    if (known.size > MOST_SHARED_NAMES) known.clear();
    const { blocks } = unpackFeatures(bytes);
    return { blocks: blocks.map((block) => ('names' in block ? { ...block, names: block.names.map(shared) } : block)) };
  };
}
