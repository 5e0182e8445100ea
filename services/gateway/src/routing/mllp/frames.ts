const START = 0x0b;
const END = 0x1c;

export interface Frame {
  /** Of one that is over the limit, only the start, which is enough to answer it. */
  message: Buffer;
  tooLarge: boolean;
}

/** MLLP: each message lies between a start byte and an end byte. Whatever lies between messages is ignored. */
export async function* framesOf(bytes: AsyncIterable<Buffer>, limit: number): AsyncIterable<Frame> {
  let open: { parts: Buffer[]; size: number } | undefined;
  for await (let rest of bytes) {
    while (rest.length > 0) {
      const end = rest.indexOf(END);
      const piece = end < 0 ? rest : rest.subarray(0, end);
      // A sender that starts again has given up on what it had begun.
      const start = piece.lastIndexOf(START);
      if (start >= 0) open = { parts: [], size: 0 };
      if (open && open.size <= limit) {
        open.parts.push(piece.subarray(start + 1));
        open.size += piece.length - start - 1;
      }
      if (end < 0) break;
      if (open) yield { message: Buffer.concat(open.parts), tooLarge: open.size > limit };
      open = undefined;
      rest = rest.subarray(end + 1);
    }
  }
}

export const framed = (message: Buffer): Buffer => Buffer.concat([Buffer.of(START), message, Buffer.of(END, 0x0d)]);
