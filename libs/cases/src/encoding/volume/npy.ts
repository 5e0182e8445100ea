import { UnreadableCaseError } from '../../case';

export type Shape = [slices: number, rows: number, columns: number];

export interface Volume {
  shape: Shape;
  /** Columns change fastest. */
  voxels: Float32Array;
  /** How many of the file's voxels each of these stands for, along each axis. */
  steps: Shape;
}

const MOST_VOXELS = 2 ** 26;
/** A longer axis is sampled at even steps, so that describing a volume has a bounded cost. */
const LONGEST_SIDE = 64;
const LONGEST_HEADER = 1024;

type Read = (view: DataView, at: number, little: boolean) => number;
const READERS = new Map<string, Read>([
  ['b1', (view, at) => view.getUint8(at)],
  ['u1', (view, at) => view.getUint8(at)],
  ['i1', (view, at) => view.getInt8(at)],
  ['u2', (view, at, little) => view.getUint16(at, little)],
  ['i2', (view, at, little) => view.getInt16(at, little)],
  ['u4', (view, at, little) => view.getUint32(at, little)],
  ['i4', (view, at, little) => view.getInt32(at, little)],
  ['u8', (view, at, little) => Number(view.getBigUint64(at, little))],
  ['i8', (view, at, little) => Number(view.getBigInt64(at, little))],
  ['f2', (view, at, little) => halfFloat(view.getUint16(at, little))],
  ['f4', (view, at, little) => view.getFloat32(at, little)],
  ['f8', (view, at, little) => view.getFloat64(at, little)],
]);

/** Reads NumPy's format, versions 1 to 3, in either byte order and either memory order. */
export function volumeOf(bytes: Uint8Array): Volume {
  const { type, fortran, sides, start } = headerOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const read = READERS.get(type.slice(1));
  if (!read) throw new UnreadableCaseError(`The array's type is ${type}. A volume holds integers, floats or booleans.`);
  const [slices, rows, columns] = shapeOf(sides);
  const size = Number(type.slice(2));
  const [held, needed] = [bytes.length - start, slices * rows * columns * size];
  if (held !== needed) {
    throw new UnreadableCaseError(`The .npy file holds ${held} bytes of data, and its shape and type need ${needed}.`);
  }

  const strides = fortran ? [1, slices, slices * rows] : [rows * columns, columns, 1];
  const steps = [slices, rows, columns].map((side) => Math.ceil(side / LONGEST_SIDE)) as Shape;
  const shape = [slices, rows, columns].map((side, axis) => Math.ceil(side / steps[axis]!)) as Shape;
  const [perSlice, perRow, perColumn] = strides.map((stride, axis) => stride * steps[axis]! * size) as Shape;
  const view = new DataView(bytes.buffer, bytes.byteOffset + start, held);
  const voxels = new Float32Array(shape[0] * shape[1] * shape[2]);
  const little = type[0] !== '>';
  for (let slice = 0, at = 0; slice < shape[0]; slice++) {
    for (let row = 0; row < shape[1]; row++) {
      for (let column = 0; column < shape[2]; column++) {
        voxels[at++] = read(view, slice * perSlice + row * perRow + column * perColumn, little);
      }
    }
  }
  return { shape, steps, voxels: withoutGaps(voxels) };
}

function headerOf(file: Buffer) {
  if (file.length < 12 || file.toString('latin1', 0, 6) !== '\x93NUMPY') {
    const hint = file.toString('latin1', 0, 2) === 'PK' ? ' It looks like an .npz archive: send one array of it.' : '';
    throw new UnreadableCaseError(`The file is not a NumPy .npy array.${hint}`);
  }
  const [from, length] = file[6] === 1 ? [10, file.readUInt16LE(8)] : [12, file.readUInt32LE(8)];
  const header = file.toString('latin1', from, from + Math.min(length, LONGEST_HEADER));
  const type = /['"]descr['"]: *['"]([<>|=]\w{1,8})/.exec(header)?.[1];
  const shape = /['"]shape['"]: *\(([\d, L]*)\)/.exec(header)?.[1];
  if (!type || shape === undefined || from + length > file.length) {
    throw new UnreadableCaseError('The .npy header is corrupt, or describes records and not numbers.');
  }
  const sides = (shape.match(/\d+/g) ?? []).map(Number);
  return { type, sides, fortran: /['"]fortran_order['"]: *True/.test(header), start: from + length };
}

/** An axis of one, for a batch or a channel, may stand before or after the three. */
function shapeOf(sides: readonly number[]): Shape {
  const kept = [...sides];
  while (kept.length > 3 && kept.at(-1) === 1) kept.pop();
  while (kept.length > 3 && kept[0] === 1) kept.shift();
  const written = `The array's shape is (${sides.join(', ')})`;
  if (kept.length !== 3 || kept.includes(0)) throw new UnreadableCaseError(`${written}, and a volume has three axes.`);
  if (kept.reduce((count, side) => count * side) > MOST_VOXELS) {
    throw new UnreadableCaseError(`${written}, and the limit is ${MOST_VOXELS} voxels.`);
  }
  return kept as Shape;
}

/** NaN is how a masked volume marks its background. */
function withoutGaps(voxels: Float32Array): Float32Array {
  let lowest = Infinity;
  for (const voxel of voxels) if (voxel < lowest && Number.isFinite(voxel)) lowest = voxel;
  if (lowest === Infinity) throw new UnreadableCaseError('The volume holds no finite number.');
  return voxels.map((voxel) => (Number.isFinite(voxel) ? voxel : lowest));
}

function halfFloat(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size = exponent === 31 ? NaN : exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15);
  return bits >> 15 ? -size : size;
}
