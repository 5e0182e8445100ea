import sharp from 'sharp';

export const fileOf = (content: Uint8Array | string) => ({ file: { name: 'case', bytes: Buffer.from(content) } });

/** A bright bar on a dark ground, off centre, so that turning it shows. */
export function bar(side = 32) {
  const grey = Buffer.alloc(side * side).map((_, at) => (at % side < side / 4 && at < (side * side) / 2 ? 204 : 51));
  return sharp(grey, { raw: { width: side, height: side, channels: 1 } });
}

export function npy(type: string, shape: number[], data: Uint8Array, fortran = false): Buffer {
  const header = `{'descr': '${type}', 'fortran_order': ${fortran ? 'True' : 'False'}, 'shape': (${shape.join(', ')}), }\n`;
  return Buffer.concat([
    Buffer.from('\x93NUMPY\x01\x00', 'latin1'),
    Buffer.of(header.length, 0),
    Buffer.from(header),
    data,
  ]);
}

/** A 6 by 5 by 4 volume that holds a block of 2 by 3 by 1, in either memory order. */
export function block(fortran = false): number[] {
  return Array.from({ length: 120 }, (_, at) => {
    const [slice, row, column] = fortran
      ? [at % 6, Math.floor(at / 6) % 5, Math.floor(at / 30)]
      : [Math.floor(at / 20), Math.floor(at / 4) % 5, at % 4];
    return slice < 2 && row > 0 && row < 4 && column === 2 ? 10 * row + slice : 0;
  });
}
