// PGlite's own `query` makes six calls into PostgreSQL, and has the statement parsed and planned each time. That is most of
// the cost of one that finds its rows by a key.
import type * as Library from '@electric-sql/pglite';
import { isWorthPreparing } from './statements';

const MOST_STATEMENTS = 300;

/** Nothing here analyses a table as it grows, so a plan that was made for a small one is dropped after this many new rows. */
const REPLAN_AFTER_ROWS = 1000;

interface Prepared {
  name: string;
  types: number[];
}

/** Runs statements on PGlite, one at a time, and keeps the usual ones prepared, as a connection to a server does. */
export class EmbeddedStatements {
  private readonly prepared = new Map<string, Prepared>();
  private names = 0;
  private rowsSincePlanning = 0;

  constructor(
    private readonly pglite: Library.PGlite,
    private readonly library: Pick<typeof Library, 'parse' | 'protocol'>,
  ) {}

  async run(text: string, values: readonly unknown[]): Promise<Library.Results<unknown> | undefined> {
    const result = await this.resultOf(text, values);
    this.rowsSincePlanning += result?.affectedRows ?? 0;
    if (this.rowsSincePlanning > REPLAN_AFTER_ROWS) {
      this.rowsSincePlanning = 0;
      await this.pglite.exec('discard plans');
    }
    return result;
  }

  private async resultOf(text: string, values: readonly unknown[]) {
    if (values.length === 0) return (await this.pglite.exec(text)).at(-1);
    const statement = this.prepared.get(text) ?? (await this.prepare(text));
    if (!statement) return this.pglite.query(text, [...values]);
    const { bind, describe, execute } = this.library.protocol.serialize;
    const texts = values.map((value, index) => this.textOf(value, statement.types[index] ?? 0));
    const answer = await this.send(
      bind({ statement: statement.name, values: texts }),
      describe({ type: 'P' }),
      execute(),
    );
    return this.library.parse.parseResults(answer, this.pglite.parsers)[0];
  }

  private async prepare(text: string): Promise<Prepared | undefined> {
    if (this.prepared.size >= MOST_STATEMENTS || !isWorthPreparing(text)) return undefined;
    const { parse, describe } = this.library.protocol.serialize;
    const name = `kept${this.names++}`;
    const answer = await this.send(parse({ name, text }), describe({ type: 'S', name }));
    const statement = { name, types: this.library.parse.parseDescribeStatementResults(answer) };
    this.prepared.set(text, statement);
    return statement;
  }

  private textOf(value: unknown, type: number): string | null {
    if (value === null || value === undefined) return null;
    return this.pglite.serializers[type]?.(value) ?? String(value);
  }

  private async send(...messages: Uint8Array[]) {
    const sync = this.library.protocol.serialize.sync();
    try {
      return await this.pglite.execProtocolStream(Buffer.concat([...messages, sync]));
    } catch (error) {
      // After an error PostgreSQL ignores everything up to a Sync, and the first may have been dropped with the rest.
      await this.pglite.execProtocolStream(sync);
      throw error;
    }
  }
}
