// Downloads an embedding model in the layout that CARETHREAD_MODEL_CACHE has, for an image or a volume.
import { resolve } from 'node:path';
import { DEFAULT_EMBEDDING_MODEL, Embedder } from '@carethread/models';

const [folder, model = DEFAULT_EMBEDDING_MODEL] = process.argv.slice(2);

try {
  if (!folder) throw new Error('usage: node tools/run.mjs deploy/fetch-model.ts FOLDER [MODEL]');
  if (model !== 'none') {
    const embedder = await Embedder.load({ model, cacheDir: resolve(folder) });
    const [vector] = await embedder.embed(['a trial']);
    console.log(`${model} is in ${folder}, and gives vectors of ${vector?.length} numbers.`);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
