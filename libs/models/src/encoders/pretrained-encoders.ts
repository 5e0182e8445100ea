import { basename } from 'node:path';
import type { Encoders } from '@carethread/cases';
import { describeFault } from '../runtime';
import { dinov2 } from './dinov2';
import { esm2 } from './esm2';
import { modelFiles } from './model-files';
import type { Weights } from './safetensors';
import { onnxRuntime } from './session';

export const DEFAULT_IMAGE_MODEL = 'facebook/dinov2-small';
export const DEFAULT_PROTEIN_MODEL = 'facebook/esm2_t6_8M_UR50D';

const PATIENCE_MS = 20_000;
const RETRY_MS = 600_000;
/** Raise it with any change to the vectors, so that stored ones are not compared with new ones. */
const VERSION = 1;

export interface PretrainedOptions {
  cacheDir: string;
  /** A name on the model hub, a folder in the hub's layout, or `none`. */
  imageModel?: string;
  proteinModel?: string;
  /** How long cases wait for a model that is loading. After that they go without it until it is ready. */
  patienceMs?: number;
  /** Told when a model cannot be had. Cases are then encoded without it, and it is tried again ten minutes later. */
  onUnavailable?(error: Error): void;
}

/** Nothing is fetched or loaded until a case needs it. */
export function pretrainedEncoders(options: PretrainedOptions): Encoders {
  return {
    image: onDemand(options.imageModel ?? DEFAULT_IMAGE_MODEL, dinov2, options),
    protein: onDemand(options.proteinModel ?? DEFAULT_PROTEIN_MODEL, esm2, options),
  };
}

function onDemand<Encoder>(
  model: string,
  build: (config: unknown, weights: Weights) => Promise<Encoder>,
  { cacheDir, patienceMs = PATIENCE_MS, onUnavailable }: PretrainedOptions,
): (() => Promise<(Encoder & { name: string }) | undefined>) | undefined {
  if (model === 'none') return undefined;
  let encoder: (Encoder & { name: string }) | undefined;
  let waiting: Promise<void> | undefined;
  let nextTry = 0;

  async function load(): Promise<void> {
    try {
      // First, so that an install without the runtime downloads nothing.
      onnxRuntime();
      const { config, weights } = await modelFiles(model, cacheDir);
      // Without the owner or the path, so that a model is the same by name and from a folder.
      encoder = { ...(await build(config, weights)), name: `${basename(model)}/${VERSION}` };
    } catch (cause) {
      nextTry = Date.now() + RETRY_MS;
      onUnavailable?.(new Error(`The model ${model} could not be loaded: ${describeFault(cause)}`, { cause }));
    }
  }

  return async () => {
    if (Date.now() >= nextTry) {
      nextTry = Infinity;
      waiting = new Promise((resolve) => {
        const timer = setTimeout(resolve, patienceMs);
        void load().finally(() => {
          clearTimeout(timer);
          resolve();
        });
      });
    }
    await waiting;
    return encoder;
  };
}
