import { Kysely, PostgresDialect } from 'kysely';
import type { PostgresPool } from 'kysely';
import pg from 'pg';
import { log } from '@carethread/telemetry';
import type { Schema } from './schema';
import { traceStatement } from './statement-spans';
import { sparing } from './statements';

export type Database = Kysely<Schema>;

export const databaseOn = (pool: PostgresPool): Database =>
  new Kysely<Schema>({ dialect: new PostgresDialect({ pool }), log: traceStatement });

/**
 * A machine that dies closes no connection. Unless both ends probe, a query waits for ever for a lost server, and the
 * server keeps a lost replica's locks, on its subjects and its service's outbox, for two hours.
 */
const KEEP_ALIVE = {
  keepAlive: true,
  keepAliveInitialDelayMillis: 20_000,
  // Not as start-up options, which a pooler would refuse.
  onConnect: (client: pg.ClientBase) =>
    client.query('set tcp_keepalives_idle = 20; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 4'),
} satisfies pg.PoolConfig;

/** A PostgreSQL server with pgvector. */
export function connectDatabase(url: string): Database {
  const types = new pg.TypeOverrides();
  // Counters and counts stay far below 2^53, and PGlite reads them as numbers too.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    max: 8,
    connectionTimeoutMillis: 30_000,
    types,
    pipeline: true,
    ...KEEP_ALIVE,
  });
  pool.on('error', (error) => log.warn({ error }, 'an idle database connection was lost'));
  // A connection lost while in use fails its query; without a listener it would also end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  // A pooler in transaction mode may not keep prepared statements.
  return databaseOn(/[?&]pgbouncer=true\b/.test(url) ? sparing(pool, 0) : sparing(pool));
}

const OUTAGE_CODES = /^(08|53|57P|40001|40P01|ECONN|EPIPE|ETIMEDOUT|EAI_AGAIN|ENOTFOUND)/;
const OUTAGE_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** Whether the database, not the work, is at fault, so that trying again later will help. */
export const isOutage = (error: unknown): boolean =>
  error instanceof Error &&
  (('code' in error && OUTAGE_CODES.test(String(error.code))) || OUTAGE_MESSAGES.test(error.message));
