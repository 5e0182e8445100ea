import { createRequire } from 'node:module';
import type * as Runtime from 'onnxruntime-node';
import { SESSION_OPTIONS } from '../runtime';

export type Run = (input: Float32Array | Int32Array, shape: number[]) => Promise<Float32Array>;

/** The very copy that the embedder's library loads, since two copies of the native runtime cannot share a process. */
export function onnxRuntime(): typeof Runtime {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const library = createRequire(import.meta.url).resolve('@huggingface/transformers');
  return createRequire(library)('onnxruntime-node') as typeof Runtime;
}

export async function openSession(model: Uint8Array): Promise<Run> {
  const { InferenceSession, Tensor } = onnxRuntime();
  const session = await InferenceSession.create(model, { ...SESSION_OPTIONS, logSeverityLevel: 3 });
  return async (values, shape) => {
    const input =
      values instanceof Int32Array ? new Tensor('int32', values, shape) : new Tensor('float32', values, shape);
    const [output] = Object.values(await session.run({ input }));
    return output?.data as Float32Array;
  };
}
