import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEY_BYTES } from '@carethread/store';

/** Only the embedder's settings are taken from the caller, whose others may name a real database or model. */
const isForeign = (name: string) => /^(CARETHREAD_(?!EMBEDDING_MODEL|MODEL_CACHE)|OTEL_)/.test(name);

/** A data folder and secrets for one product, which are thrown away with it. */
export class Scratch {
  readonly folder = mkdtempSync(join(tmpdir(), 'carethread-rig-'));
  readonly apiKey = randomUUID();
  readonly masterKey = randomBytes(KEY_BYTES);
  /** The services' own output. */
  readonly log = join(this.folder, 'services.log');

  constructor(private readonly settings: Record<string, string> = {}) {}

  get environment(): NodeJS.ProcessEnv {
    return {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isForeign(name))),
      CARETHREAD_DATA_DIR: this.folder,
      CARETHREAD_API_KEY: this.apiKey,
      CARETHREAD_MASTER_KEY: this.masterKey.toString('base64'),
      CARETHREAD_LOG_LEVEL: 'warn',
      ...this.settings,
    };
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
