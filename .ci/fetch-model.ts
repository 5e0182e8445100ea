import { resolve } from 'node:path';
import { Embedder } from '@carethread/models';

await Embedder.load({ cacheDir: resolve('.cache/models') });
