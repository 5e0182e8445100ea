import { join } from 'node:path';
import { Lexicon } from '@carethread/clinical';
import { KnowledgeIndex } from '@carethread/knowledge';
import { Embeddings, readSettings } from '@carethread/runtime';
import { CACHE } from '../paths';
import { Postgres } from './postgres';
import { cachedOnDisk, type Embed } from './vector-cache';

/** What every part measures with. */
export class Workbench {
  readonly lexicon = Lexicon.standard();
  /** The starter set alone. */
  readonly knowledge = new KnowledgeIndex([], this.lexicon);
  /** For everything that is not timed. */
  readonly embed: Embed;
  /** Runs the model on every call. */
  readonly embedAfresh: Embed;
  private server?: Promise<Postgres>;
  private readonly closing = new AbortController();
  private readonly stops: (() => Promise<void>)[] = [];

  private constructor(
    readonly dataFolder: string,
    readonly embeddings: Embeddings,
    readonly model: string,
  ) {
    this.embedAfresh = embeddings.embed as Embed;
    this.embed = cachedOnDisk(this.embedAfresh, join(CACHE, `${encodeURIComponent(model)}.vectors`));
  }

  static async open(dataFolder: string): Promise<Workbench> {
    const embeddings = await Embeddings.load(readSettings(process.env));
    if (!embeddings.model) throw new Error(`the benchmark needs the embedder, which is ${embeddings.state}`);
    return new Workbench(dataFolder, embeddings, embeddings.model);
  }

  /** Started on first need. */
  postgres(): Promise<Postgres> {
    return (this.server ??= Postgres.start(this.closing.signal));
  }

  /** For whatever else a part starts, should it be cut short. */
  onClose(stop: () => Promise<void>): void {
    this.stops.push(stop);
  }

  async close(): Promise<void> {
    this.closing.abort();
    for (const stop of this.stops.splice(0)) await stop();
    // A start that failed has cleaned up after itself, and its error went to the part that asked.
    const server = await this.server?.catch(() => undefined);
    await server?.stop();
  }
}
