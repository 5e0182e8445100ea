import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { hubAddress } from '../runtime';
import { readSafetensors, type Weights } from './safetensors';

const FILES = ['config.json', 'model.safetensors'] as const;
const SILENCE_MS = 30_000;

export interface ModelFiles {
  config: unknown;
  weights: Weights;
}

/** From a folder, or from the cache, which is filled from the hub once. */
export async function modelFiles(model: string, cacheDir: string): Promise<ModelFiles> {
  if (existsSync(join(model, FILES[0]))) return read(model);
  if (isAbsolute(model) || model.startsWith('.')) throw new Error('the folder holds no config.json');
  if (!/^[\w-][\w.-]*\/[\w-][\w.-]*$/.test(model))
    throw new Error('it is neither a folder nor a name like owner/model');
  const folder = resolve(cacheDir, model);
  for (const file of FILES) {
    if (!existsSync(join(folder, file)))
      await download(`${hubAddress()}/${model}/resolve/main/${file}`, join(folder, file));
  }
  return read(folder).catch(async (error: unknown) => {
    // A proxy's error page would otherwise stay in the cache for good.
    await Promise.all(FILES.map((file) => rm(join(folder, file), { force: true })));
    throw error;
  });
}

async function read(folder: string): Promise<ModelFiles> {
  const config: unknown = JSON.parse(await readFile(join(folder, FILES[0]), 'utf8'));
  return { config, weights: readSafetensors(await readFile(join(folder, FILES[1]))) };
}

/** Written beside its place and renamed, so that several processes may fetch one model at once. */
async function download(url: string, path: string): Promise<void> {
  // First, so that a read-only cache fails at once and the hub is not called.
  await mkdir(dirname(path), { recursive: true });
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  const partial = `${path}.${randomUUID()}`;
  try {
    const response = await fetch(url, { dispatcher });
    if (!response.ok || !response.body) throw new Error(`the hub answered ${response.status}`);
    await pipeline(response.body, createWriteStream(partial));
    await rename(partial, path);
  } finally {
    await dispatcher.destroy();
    await rm(partial, { force: true });
  }
}
