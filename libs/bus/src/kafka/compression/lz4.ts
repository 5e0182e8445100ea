import lz4 from 'lz4js';

const MAGIC = 0x184d2204;
const HAS_BLOCK_CHECKSUMS = 0x10;
const HAS_CONTENT_SIZE = 0x08;
const STORED = 0x80000000;

/** Reads an LZ4 frame. The library's own frame reader has no limit, and misplaces block checksums. */
export function unlz4(frame: Buffer, limit: number): Buffer {
  if (frame.readUInt32LE(0) !== MAGIC) throw new RangeError('not an LZ4 frame');
  const flags = frame.readUInt8(4);
  // No LZ4 block grows more than 255 times.
  const output = Buffer.alloc(Math.min(limit, frame.length * 255));
  let [at, size] = [flags & HAS_CONTENT_SIZE ? 15 : 7, 0];
  for (let header; (header = frame.readUInt32LE(at)) !== 0;) {
    const length = header % STORED;
    const block = frame.subarray(at + 4, at + 4 + length);
    if (header >= STORED) output.set(block, size);
    size = header >= STORED ? size + length : lz4.decompressBlock(block, output, 0, block.length, size);
    if (size > output.length) throw new RangeError('the LZ4 frame is over the limit');
    at += 4 + length + (flags & HAS_BLOCK_CHECKSUMS ? 4 : 0);
  }
  return Buffer.from(output.subarray(0, size));
}
