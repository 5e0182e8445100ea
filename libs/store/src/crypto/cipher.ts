import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

const FORMAT = 1;
const DEFLATED = 2;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const BODY_START = 1 + NONCE_BYTES + TAG_BYTES;

export const KEY_BYTES = 32;

const withSortedKeys = (_key: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const isFlatRecord = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object &&
  Object.getPrototypeOf(value) === Object.prototype &&
  Object.values(value).every((field) => typeof field !== 'object' && typeof field !== 'function');

/** A replacer is called for every field, so a flat record, of which a batch has thousands, goes without. */
function canonicalJson(value: unknown): string {
  if (!isFlatRecord(value) || Object.hasOwn(value, '__proto__')) return JSON.stringify(value, withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) sorted[key] = value[key];
  return JSON.stringify(sorted);
}

export const digestUnder = (key: Uint8Array, value: unknown): string =>
  createHmac('sha256', key).update(canonicalJson(value)).digest('hex').slice(0, 32);

/** AES-256-GCM under one key. A sealed value is a format byte, the nonce, the tag, then the ciphertext. */
export class Cipher {
  constructor(
    private readonly key: Uint8Array,
    private readonly adoptedDigestKey?: Buffer,
  ) {}

  /** Encrypts as this one does, but goes on with digests that were made elsewhere. */
  withDigestKey(digestKey: Buffer): Cipher {
    return new Cipher(this.key, digestKey);
  }

  seal(value: unknown): Buffer {
    return this.encrypt(Buffer.from(JSON.stringify(value)));
  }

  /** As `seal`, but compressed first if it is over that many bytes: ciphertext cannot be compressed later. */
  sealCompact(value: unknown, overBytes: number): Buffer {
    const plain = Buffer.from(JSON.stringify(value));
    return plain.length > overBytes ? this.encrypt(deflateRawSync(plain, { level: 1 }), DEFLATED) : this.encrypt(plain);
  }

  open<T>(sealed: Uint8Array): T {
    const plain = this.decrypt(sealed);
    return JSON.parse((sealed[0] === DEFLATED ? inflateRawSync(plain) : plain).toString()) as T;
  }

  /** A fresh key, and its form for storing: encrypted under this one. */
  newKey(): { cipher: Cipher; wrapped: Buffer } {
    const key = randomBytes(KEY_BYTES);
    return { cipher: new Cipher(key), wrapped: this.encrypt(key) };
  }

  unwrap(wrapped: Uint8Array): Cipher {
    return new Cipher(this.decrypt(wrapped));
  }

  /** Equal values give equal digests, which say nothing to someone without the key. */
  digester(): (value: unknown) => string {
    const key = this.digestKey();
    return (value) => digestUnder(key, value);
  }

  digestKey(): Buffer {
    return this.adoptedDigestKey ?? Buffer.from(hkdfSync('sha256', this.key, '', 'digest', KEY_BYTES));
  }

  encrypt(plain: Uint8Array, format = FORMAT): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.key, nonce);
    const body = Buffer.concat([cipher.update(plain), cipher.final()]);
    return Buffer.concat([Buffer.of(format), nonce, cipher.getAuthTag(), body]);
  }

  decrypt(sealed: Uint8Array): Buffer {
    if (sealed[0] !== FORMAT && sealed[0] !== DEFLATED) throw new TypeError(`unknown encryption format ${sealed[0]}`);
    const decipher = createDecipheriv('aes-256-gcm', this.key, sealed.subarray(1, 1 + NONCE_BYTES));
    decipher.setAuthTag(sealed.subarray(1 + NONCE_BYTES, BODY_START));
    return Buffer.concat([decipher.update(sealed.subarray(BODY_START)), decipher.final()]);
  }
}
