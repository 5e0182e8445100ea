import type { LogEvent } from 'kysely';
import { isTraced, recordSpan } from '@carethread/telemetry';

const READ_CHARS = 2000;

/** A statement's verb and first table. Nothing from its first literal on is read, so no value can get into it. */
export function summaryOf(statement: string): { operation: string; table?: string } {
  const [head = ''] = statement.slice(0, READ_CHARS).split(/['$]/, 1);
  return {
    operation: /[a-z]+/i.exec(head)?.[0].toUpperCase() ?? 'SQL',
    table: /\b(?:from|into|update) "?([a-z_]+)/i.exec(head)?.[1],
  };
}

/** Adds a statement that has ended to the current trace, if there is one. */
export function traceStatement({ level, query, queryDurationMillis }: LogEvent): void {
  if (!isTraced()) return;
  const { operation, table } = summaryOf(query.sql);
  if (operation === 'BEGIN') return;
  recordSpan(table ? `${operation} ${table}` : operation, {
    kind: 'client',
    from: Date.now() - queryDurationMillis,
    failed: level === 'error',
    attributes: { 'db.system.name': 'postgresql', 'db.operation.name': operation, 'db.collection.name': table },
  });
}
