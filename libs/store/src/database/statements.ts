// How statements travel to a PostgreSQL server. A message takes about a hundred, so their overhead is much of its cost.
import { createHash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { sql } from 'kysely';
import type { PostgresPool } from 'kysely';
import type pg from 'pg';

/** Each connection keeps a plan for each, so their number is bounded. */
const MOST_STATEMENTS = 200;
const LONGEST = 1500;

/** Marks a statement that is run for every request, and whose plan and columns are always the same. */
const PREPARED = '/* prepared */';

export const prepared = sql.raw(PREPARED);

/**
 * Only a statement that finds its rows by a key is kept: the best plan for any other depends on its values. One with a
 * `*` is not, since it would fail for good once a migration had added a column.
 */
export function isWorthPreparing(statement: string): boolean {
  if (statement.includes(PREPARED)) return true;
  if (statement.length > LONGEST || /(select|returning|,|\.) ?\*/.test(statement)) return false;
  return /^insert into "\w+" \([^)]*\) values \([^)]*\)(?!,)|"(subject_id|task_id|id|external_id|hash)" = \$/.test(
    statement,
  );
}

/**
 * Ends a statement, within a transaction, whose result nobody reads. It is sent with the next one, which also fails for it.
 */
export const WITH_THE_NEXT = '/* with the next */';

export const withTheNext = sql.raw(WITH_THE_NEXT);

type Client = Pick<pg.PoolClient, 'query' | 'release'> & { connection: { stream: Pick<Writable, 'cork' | 'uncork'> } };

function sessionOn(client: Client, nameOf: (text: string) => string | undefined) {
  const held: pg.QueryConfig[] = [];

  /** In one write. Of several statements in one string, the last gives the result, as with PGlite. */
  async function sendHeld(): Promise<unknown> {
    const { stream } = client.connection;
    stream.cork();
    const answers = held.splice(0).map((statement) => client.query(statement));
    stream.uncork();
    return (await Promise.all(answers)).flat().at(-1);
  }

  async function query(text: string, values: unknown[]): Promise<unknown> {
    // Were the transaction not to begin, a write sent with it would be made under the connection's own role.
    if (held[0]?.text.startsWith('begin') && !/^(select|commit|rollback)/.test(text)) await sendHeld();
    held.push({ name: nameOf(text), text, values });
    return text.endsWith(WITH_THE_NEXT) ? { rows: [] } : sendHeld();
  }

  return { query, release: (destroy?: boolean) => client.release(destroy) };
}

/**
 * Takes a pool in pipeline mode. PostgreSQL parses and plans the usual statements once for each connection, which under
 * row-level security is most of its work on them.
 */
export function sparing(pool: pg.Pool, mostPrepared = MOST_STATEMENTS): PostgresPool {
  const names = new Map<string, string>();
  const nameOf = (text: string) => {
    // By content, so that behind a pooler one name can never stand for two processes' different statements.
    if (!names.has(text) && names.size < mostPrepared && isWorthPreparing(text))
      names.set(text, createHash('sha256').update(text).digest('base64url').slice(0, 22));
    return names.get(text);
  };
  const connect = async () => sessionOn((await pool.connect()) as unknown as Client, nameOf);
  return { connect, end: () => pool.end() } as unknown as PostgresPool;
}
