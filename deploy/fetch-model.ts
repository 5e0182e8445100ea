// Downloads the models in the layout that CARETHREAD_MODEL_CACHE has, for an image or a volume, and loads each once.
import { resolve } from 'node:path';
import {
  DEFAULT_EMBEDDING_MODEL,
  DEFAULT_IMAGE_MODEL,
  DEFAULT_PROTEIN_MODEL,
  Embedder,
  pretrainedEncoders,
} from '@carethread/models';

const USAGE = 'usage: node tools/run.mjs deploy/fetch-model.ts FOLDER [EMBEDDING_MODEL [IMAGE_MODEL [PROTEIN_MODEL]]]';
const HOUR_MS = 3_600_000;
const DEFAULT_ENCODERS = { image: DEFAULT_IMAGE_MODEL, protein: DEFAULT_PROTEIN_MODEL };

async function fetchEmbedder(cacheDir: string, model: string): Promise<void> {
  const embedder = await Embedder.load({ model, cacheDir });
  const [vector] = await embedder.embed(['a trial']);
  console.log(`${model} is in ${cacheDir}, and gives vectors of ${vector?.length} numbers.`);
}

/** Only one that was named must be had: a mirror may hold the embedding model alone, and cases can do without. */
async function fetchEncoder(cacheDir: string, kind: 'image' | 'protein', named?: string): Promise<void> {
  const model = named || DEFAULT_ENCODERS[kind];
  const onUnavailable = ({ message }: Error) => {
    console.error(named ? message : `${message}. It is left out.`);
    if (named) process.exitCode = 1;
  };
  const encoders = pretrainedEncoders({ cacheDir, [`${kind}Model`]: model, patienceMs: HOUR_MS, onUnavailable });
  if (await encoders[kind]?.()) console.log(`${model} is in ${cacheDir}.`);
}

const [folder, embedding = DEFAULT_EMBEDDING_MODEL, image, protein] = process.argv.slice(2);

try {
  if (!folder) throw new Error(USAGE);
  const [cacheDir, hasHub] = [resolve(folder), embedding !== 'none'];
  if (hasHub) await fetchEmbedder(cacheDir, embedding);
  if (hasHub || image) await fetchEncoder(cacheDir, 'image', image);
  if (hasHub || protein) await fetchEncoder(cacheDir, 'protein', protein);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
