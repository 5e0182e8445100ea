import { z } from 'zod';

const Entry = z.object({
  dtype: z.string(),
  shape: z.array(z.int().nonnegative()),
  data_offsets: z.tuple([z.int().nonnegative(), z.int().nonnegative()]),
});

export interface Tensor {
  shape: number[];
  values: Float32Array;
}

export type Weights = (name: string) => Tensor;

/** The format is a length, a JSON index of that length, and the tensors' bytes. */
export function readSafetensors(file: Buffer): Weights {
  const start = file.length < 8 ? Infinity : 8 + Number(file.readBigUInt64LE(0));
  if (start > file.length) throw new Error('model.safetensors is not a safetensors file');
  const index = z.record(z.string(), z.unknown()).parse(JSON.parse(file.toString('utf8', 8, start)));
  return (name) => {
    if (!(name in index)) throw new Error(`model.safetensors has no tensor ${name}`);
    const { dtype, shape, data_offsets: offsets } = Entry.parse(index[name]);
    if (dtype !== 'F32') throw new Error(`the tensor ${name} is ${dtype}, and only F32 is read`);
    const bytes = file.subarray(start + offsets[0], start + offsets[1]);
    if (bytes.length !== shape.reduce((size, side) => size * side, 4))
      throw new Error('model.safetensors is cut short');
    // A copy, because floats must start at a multiple of four bytes.
    return { shape, values: new Float32Array(new Uint8Array(bytes).buffer) };
  };
}
