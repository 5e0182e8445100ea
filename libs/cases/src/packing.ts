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
