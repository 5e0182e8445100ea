import { UnreadableCaseError } from '../../case';
import type { Picture } from '../encoders';

const MOST_PIXELS = 50_000_000;
const SIGNATURES = ['89504e470d0a1a0a', 'ffd8ff'];

/** The image upright, on black, and stretched to a square. */
export async function pictureOf(bytes: Uint8Array, side: number): Promise<Picture> {
  // The decoder knows many more formats, and none of them should be handed a caller's bytes.
  const start = Buffer.from(bytes.subarray(0, 8)).toString('hex');
  if (!SIGNATURES.some((signature) => start.startsWith(signature))) {
    throw new UnreadableCaseError('The file is not a PNG or JPEG image.');
  }
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { width, height, depth } = await image.metadata().catch(refuse);
  if (width * height > MOST_PIXELS) {
    throw new UnreadableCaseError(`The image is ${width} by ${height} pixels, and the limit is 50 million pixels.`);
  }
  const square = image.flatten().resize(side, side, { fit: 'fill' });
  const rgb = await (
    depth === 'ushort'
      ? square.toColourspace('rgb16').raw({ depth }).toBuffer().then(toEightBits)
      : square.toColourspace('srgb').raw().toBuffer()
  ).catch(refuse);
  return { width: side, height: side, rgb };
}

/** Scanners write 10, 12 or 14 bits into a 16-bit file, and the top byte alone would be nearly black. */
function toEightBits(bytes: Buffer): Uint8Array {
  const samples = new Uint16Array(new Uint8Array(bytes).buffer);
  const brightest = samples.reduce((most, sample) => Math.max(most, sample), 0);
  // Resizing overshoots a little at a sharp edge.
  const shift = [0, 2, 4, 6].find((bits) => brightest >> bits < 320) ?? 8;
  return Uint8Array.from(samples, (sample) => Math.min(255, sample >> shift));
}

function refuse(cause: Error): never {
  throw new UnreadableCaseError(`The image is corrupt or cut short (${cause.message.split('\n')[0]}).`, { cause });
}
