import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { clusterOf, readSettings, StartError, unknownSettings } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import type { Check } from './cli/commands/doctor';

function checkEmbedder({ CARETHREAD_EMBEDDING_MODEL: model, CARETHREAD_MODEL_CACHE: cache }: Settings): Check {
  const name = 'embedder';
  if (model === 'none') return { name, status: 'ok', detail: 'off: recall is lexical' };
  try {
    import.meta.resolve('@huggingface/transformers');
  } catch {
    const detail =
      'its runtime is not installed, so recall is lexical: install again with ONNXRUNTIME_NODE_INSTALL=skip';
    return { name, status: 'warn', detail };
  }
  return [model, join(cache, model)].some((folder) => existsSync(join(folder, 'config.json')))
    ? { name, status: 'ok', detail: `${model} is on disk` }
    : { name, status: 'warn', detail: `the next start downloads ${model} to ${cache}` };
}

/** What a start would make of this environment. */
export function checkSettings(): Check[] {
  const name = 'settings';
  const unknown = unknownSettings(process.env).map((detail): Check => ({ name, status: 'warn', detail }));
  try {
    const settings = readSettings(process.env);
    const detail = `valid, for ${clusterOf(settings, true) ? 'a cluster' : 'the embedded product'}`;
    return [{ name, status: 'ok', detail }, ...unknown, checkEmbedder(settings)];
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    return [{ name, status: 'fail', detail: error.message }, ...unknown];
  }
}
