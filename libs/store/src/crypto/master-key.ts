import { Cipher, digestUnder } from './cipher';

const opens = (cipher: Cipher, sealed: Uint8Array): boolean => {
  try {
    cipher.decrypt(sealed);
    return true;
  } catch {
    return false;
  }
};

/** Writes under the operator's key, and reads under that or any of the others that are given during a rotation. */
export class MasterKey extends Cipher {
  private readonly ring: [current: Cipher, ...others: Cipher[]];
  private lastingDigestKey: Uint8Array = this.digestKey();

  constructor(key: Uint8Array, others: Uint8Array[] = []) {
    super(key);
    this.ring = [new Cipher(key), ...others.map((other) => new Cipher(other))];
  }

  override decrypt(sealed: Uint8Array): Buffer {
    const cipher = this.ring.length > 1 ? this.keyOf(sealed) : undefined;
    return cipher ? cipher.decrypt(sealed) : super.decrypt(sealed);
  }

  /** Digests are stored and compared for years, so their key is the installation's, and stays when the master key changes. */
  override digester(): (value: unknown) => string {
    return (value) => digestUnder(this.lastingDigestKey, value);
  }

  adoptDigestKey(key: Uint8Array): void {
    this.lastingDigestKey = key;
  }

  /** The key that it was sealed under, if that is one of these. */
  keyOf(sealed: Uint8Array): Cipher | undefined {
    return this.ring.find((cipher) => opens(cipher, sealed));
  }

  isCurrent(sealed: Uint8Array): boolean {
    return opens(this.ring[0], sealed);
  }
}
