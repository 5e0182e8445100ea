// Large values are compressed, then encrypted. They travel as base64, since PGlite converts a bytea byte by byte.
import { promisify } from 'node:util';
import { deflateRaw, inflateRaw } from 'node:zlib';
import { sql } from 'kysely';
import type { Cipher } from '../crypto/cipher';

export async function packed(key: Cipher, plain: Uint8Array) {
  const sealed = key.encrypt(await promisify(deflateRaw)(plain, { level: 1 }));
  return sql<Uint8Array>`decode(${sealed.toString('base64')}, 'base64')`;
}

export const PACKED_BODY = sql<string>`encode(body, 'base64')`.as('body');

export const unpacked = (key: Cipher, body: string): Promise<Buffer> =>
  promisify(inflateRaw)(key.decrypt(Buffer.from(body, 'base64')), { chunkSize: 2 ** 18 });
