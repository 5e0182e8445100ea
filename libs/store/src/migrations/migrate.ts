import { Migrator, sql } from 'kysely';
import type { Migration } from 'kysely';
import type { Database } from '../database/database';
import { StoreSetupError } from '../errors';
import { foundation } from './0001-foundation';
import { series } from './0002-series';
import { imports } from './0003-imports';
import { routing } from './0004-routing';
import { access } from './0005-access';
import { topics } from './0006-topics';
import { erasure } from './0007-erasure';
import { consent } from './0008-consent';
import { spaces } from './0009-spaces';
import { operations } from './0010-operations';
import { tasks } from './0011-tasks';

/** A released migration is never edited: a change is a new entry. */
const SCRIPTS = {
  '0001-foundation': foundation,
  '0002-series': series,
  '0003-imports': imports,
  '0004-routing': routing,
  '0005-access': access,
  '0006-topics': topics,
  '0007-erasure': erasure,
  '0008-consent': consent,
  '0009-spaces': spaces,
  '0010-operations': operations,
  '0011-tasks': tasks,
};

function migratorOf(db: Database): Migrator {
  const migrations = Object.entries(SCRIPTS).map(([name, script]): [string, Migration] => [
    name,
    { up: async (transaction) => void (await sql.raw(script).execute(transaction)) },
  ]);
  return new Migrator({ db, provider: { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) } });
}

/** Applies what is missing in one transaction, under a lock, and returns the names applied. */
export async function migrateSchema(db: Database, upTo?: string): Promise<string[]> {
  const migrator = migratorOf(db);
  const { error, results = [] } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (error)
    throw new StoreSetupError(`the database could not be migrated: ${(error as Error).message}`, { cause: error });
  return results.map(({ migrationName }) => migrationName);
}

/** This release's migrations, in order, and whether the database has had each. */
export async function migrationsOf(db: Database): Promise<{ name: string; applied: boolean }[]> {
  return (await migratorOf(db).getMigrations()).map(({ name, executedAt }) => ({ name, applied: Boolean(executedAt) }));
}

/** Refuses a database that is behind this release. */
export async function requireMigrated(db: Database): Promise<void> {
  const missing = (await migrationsOf(db)).find(({ applied }) => !applied);
  if (missing) {
    throw new StoreSetupError(
      `the database lacks migration ${missing.name}: run \`node dist/standalone/main.js migrate\``,
    );
  }
}
