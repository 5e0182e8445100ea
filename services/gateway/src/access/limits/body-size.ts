import { Transform } from 'node:stream';
import type { Readable } from 'node:stream';
import { PayloadTooLargeException } from '@nestjs/common';

const UNITS = [
  [2 ** 30, 'GB'],
  [2 ** 20, 'MB'],
] as const;

export function tooLarge(limit: number): Error {
  const [size, unit] = UNITS.find(([bytes]) => limit % bytes === 0) ?? [1, 'bytes'];
  // Fastify's body reader calls any error without a `statusCode` a 400.
  return Object.assign(new PayloadTooLargeException(`the body is over the limit of ${limit / size} ${unit}`), {
    statusCode: 413,
  });
}

/** Refuses a body by its declared length before reading it, or, if it declares none, as soon as it passes the limit. */
export function withinSize(body: Readable, declared: string | undefined, limit: number): Readable {
  if (Number(declared) > limit) throw tooLarge(limit);
  if (declared !== undefined) return body;
  let received = 0;
  const counted = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      received += chunk.length;
      done(received > limit ? tooLarge(limit) : null, chunk);
    },
  });
  // Not `pipeline`, which would close the socket before the refusal is sent. The rest of the body is thrown away.
  counted.once('error', () => body.resume());
  body.once('error', (error) => counted.destroy(error));
  return body.pipe(counted);
}
