import { gunzipSync } from 'node:zlib';
import { Decompress } from 'fzstd';
import { unlz4 } from './lz4';
import { unsnappy } from './snappy';

function unzstd(bytes: Buffer, limit: number): Buffer {
  const blocks: Uint8Array[] = [];
  let size = 0;
  new Decompress((block) => {
    if ((size += block.length) > limit) throw new RangeError('the Zstandard frame is over the limit');
    blocks.push(block);
  }).push(bytes, true);
  return Buffer.concat(blocks);
}

/** By kafkajs's names. Each throws instead of returning more than `limit` bytes. */
export const DECOMPRESSORS = {
  GZIP: (bytes, limit) => gunzipSync(bytes, { maxOutputLength: limit }),
  Snappy: unsnappy,
  LZ4: unlz4,
  ZSTD: unzstd,
} satisfies Record<string, (bytes: Buffer, limit: number) => Buffer>;
