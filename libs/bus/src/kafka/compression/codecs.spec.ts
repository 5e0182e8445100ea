import { gzipSync } from 'node:zlib';
import lz4 from 'lz4js';
import snappy from 'snappyjs';
import { describe, expect, it } from 'vitest';
import { DECOMPRESSORS } from './codecs';

const HALF = Buffer.alloc(1000, 'a');
const WHOLE = Buffer.concat([HALF, HALF]);

const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');

function sized(block: Uint8Array, write: 'writeUInt32BE' | 'writeUInt32LE', flag = 0): Buffer {
  const length = Buffer.alloc(4);
  length[write](block.length + flag);
  return Buffer.concat([length, block]);
}

const xerialBlock = sized(snappy.compress(HALF), 'writeUInt32BE');
const storedLz4Block = Buffer.concat([sized(HALF, 'writeUInt32LE', 2 ** 31), hex('deadbeef')]);

describe.each([
  ['GZIP', 'a stream', gzipSync(WHOLE)],
  ['Snappy', 'a bare block', Buffer.from(snappy.compress(WHOLE))],
  ['Snappy', "xerial's framing", Buffer.concat([hex('82534e4150505900 00000001 00000001'), xerialBlock, xerialBlock])],
  ['LZ4', 'a frame', Buffer.from(lz4.compress(WHOLE))],
  [
    'LZ4',
    'stored blocks with checksums and a content size',
    Buffer.concat([hex('04224d18 78 40 d007000000000000 00'), storedLz4Block, storedLz4Block, hex('00000000')]),
  ],
  ['ZSTD', 'two run-length blocks', hex('28b52ffd 00 00 421f00 61 431f00 61')],
] as const)('%s: %s', (codec, _form, bytes) => {
  it('is read up to the limit, and not beyond', () => {
    expect(DECOMPRESSORS[codec](bytes, WHOLE.length).equals(WHOLE)).toBe(true);
    expect(() => DECOMPRESSORS[codec](bytes, WHOLE.length - 1)).toThrow();
  });
});
