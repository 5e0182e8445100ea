import snappy from 'snappyjs';

/** Java clients write xerial's stream: this magic, two version numbers, then blocks with their lengths. */
const XERIAL_MAGIC = Buffer.from('\x82SNAPPY\0', 'latin1');
const XERIAL_HEADER_BYTES = 16;

const opensStream = (bytes: Buffer, at: number) => XERIAL_MAGIC.equals(bytes.subarray(at, at + XERIAL_MAGIC.length));

/** Reads xerial's framing, or the one bare block that librdkafka writes. */
export function unsnappy(bytes: Buffer, limit: number): Buffer {
  if (!opensStream(bytes, 0)) return Buffer.from(snappy.uncompress(bytes, limit));
  const blocks: Uint8Array[] = [];
  for (let at = 0, room = limit; at < bytes.length;) {
    if (opensStream(bytes, at)) {
      at += XERIAL_HEADER_BYTES;
      continue;
    }
    const end = at + 4 + bytes.readUInt32BE(at);
    const block = snappy.uncompress(bytes.subarray(at + 4, end), room);
    blocks.push(block);
    room -= block.length;
    at = end;
  }
  return Buffer.concat(blocks);
}
