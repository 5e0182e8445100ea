import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { setImmediate as yieldToTimers } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import type { PostgresPool } from 'kysely';
import { log } from '@carethread/telemetry';
import { databaseOn } from './database';
import type { Database } from './database';
import { EmbeddedStatements } from './embedded-statements';

const VACUUM_EVERY_QUERIES = 20_000;

const BYTEA = 17;
/** PGlite's own conversions go byte by byte in JavaScript, and every sealed value passes through them. */
const FAST_BYTES = {
  serializers: { [BYTEA]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString('hex')}` },
  parsers: { [BYTEA]: (text: string) => Buffer.from(text.slice(2), 'hex') },
};

/** PGlite, whose single session is shared by turns and shown to its users in the shape of a `pg` pool. */
export class EmbeddedDatabase {
  readonly database: Database;
  private readonly session = new Mutex();
  private queriesSinceVacuum = 0;

  private constructor(
    private readonly pglite: PGlite,
    private readonly statements: EmbeddedStatements,
  ) {
    const connect = async () => ({ release: await this.takeTurn(), query: this.query.bind(this) });
    this.database = databaseOn({
      connect,
      end: () => this.session.runExclusive(() => pglite.close()),
    } as unknown as PostgresPool);
  }

  /** Without a folder, the data lives in memory. */
  static async open(folder?: string): Promise<EmbeddedDatabase> {
    const [library, { vector }] = await Promise.all([
      import('@electric-sql/pglite'),
      import('@electric-sql/pglite-pgvector'),
    ]);
    // A first start that was cut short leaves a folder that PostgreSQL cannot open, and that holds nothing yet.
    const marker = `${folder}.creating`;
    if (folder && (!existsSync(folder) || existsSync(marker))) {
      await writeFile(marker, '');
      await rm(folder, { recursive: true, force: true });
    }
    const pglite = await library.PGlite.create(folder, { extensions: { vector }, ...FAST_BYTES });
    if (folder) await rm(marker, { force: true });
    await pglite.exec(`set search_path = public, bullmq; set timezone = 'UTC'`);
    return new EmbeddedDatabase(pglite, new EmbeddedStatements(pglite, library));
  }

  /** For BullMQ, which holds a client for as long as it listens: here each query takes its own turn. */
  queuePool() {
    const query = async (text: string, values?: readonly unknown[]) => {
      const release = await this.takeTurn();
      return this.query(text, values).finally(release);
    };
    const connect = () => {
      const client = new EventEmitter();
      const release = this.pglite.onNotification((channel, payload) =>
        client.emit('notification', { channel, payload }),
      );
      return Promise.resolve(Object.assign(client, { query, release }));
    };
    return Object.assign(new EventEmitter(), { query, connect, end: () => Promise.resolve() });
  }

  private async takeTurn(): Promise<() => void> {
    const release = await this.session.acquire();
    // PGlite answers without touching the event loop, so a busy one would starve timers and sockets.
    await yieldToTimers();
    if (this.queriesSinceVacuum > VACUUM_EVERY_QUERIES) {
      this.queriesSinceVacuum = 0;
      await this.pglite.exec('vacuum (analyze)').catch((error: unknown) => log.warn({ error }, 'vacuum failed'));
    }
    return release;
  }

  private async query(text: string, values: readonly unknown[] = []) {
    this.queriesSinceVacuum += 1;
    const result = await this.statements.run(text, values);
    const rows = result?.rows ?? [];
    return { rows, rowCount: result?.affectedRows || rows.length, command: /^\w+/.exec(text)?.[0].toUpperCase() };
  }
}
