import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FeatureExtractionPipeline } from '@huggingface/transformers';
import { describeFault, loadRuntime, SESSION_OPTIONS } from './runtime';

export const DEFAULT_EMBEDDING_MODEL = 'Xenova/all-MiniLM-L6-v2';

/** About the 256 tokens that sentence embedders are trained on. Cost grows with the square of the length. */
const LONGEST_TEXT = 1200;

export interface EmbedderOptions {
  /** A name on the model hub, or a folder that holds a model in the hub's layout. */
  model?: string;
  cacheDir: string;
}

/** Turns texts into unit vectors with a local ONNX model. */
export class Embedder {
  private constructor(
    readonly model: string,
    private readonly extract: FeatureExtractionPipeline,
  ) {}

  static async load({ model = DEFAULT_EMBEDDING_MODEL, cacheDir }: EmbedderOptions): Promise<Embedder> {
    try {
      const folder = folderOf(model, cacheDir);
      const { pipeline, env } = await loadRuntime();
      // Some files ignore `cache_dir`, and would go into the package's own folder, which may be read-only.
      env.cacheDir = cacheDir;
      const extract = await pipeline('feature-extraction', folder ?? model, {
        cache_dir: cacheDir,
        local_files_only: folder !== undefined,
        dtype: folder && !existsSync(join(folder, QUANTISED)) ? 'fp32' : 'q8',
        device: 'cpu',
        session_options: SESSION_OPTIONS,
      });
      return new Embedder(model, extract);
    } catch (cause) {
      throw new Error(`The embedding model ${model} could not be loaded: ${describeFault(cause)}`, { cause });
    }
  }

  /** One text at a time: a quantised model scales by the whole batch, so batching would change each text's vector. */
  async embed(texts: readonly string[]): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    for (const text of texts) {
      if (vectors.length > 0) await nextTurn();
      const output = await this.extract(text.slice(0, LONGEST_TEXT), { pooling: 'mean', normalize: true });
      vectors.push(Float32Array.from(output.data as Float32Array));
    }
    return vectors;
  }
}

const QUANTISED = 'onnx/model_quantized.onnx';
const DOWNLOADED = ['config.json', 'tokenizer.json', 'tokenizer_config.json', QUANTISED];

/** A finished download is read as a folder too, so that later starts never touch the network. */
function folderOf(model: string, cacheDir: string): string | undefined {
  if (existsSync(join(model, 'config.json'))) return resolve(model);
  if (isAbsolute(model) || model.startsWith('.')) throw new Error('the folder holds no config.json');
  const cached = resolve(cacheDir, model);
  return DOWNLOADED.every((file) => existsSync(join(cached, file))) ? cached : undefined;
}
