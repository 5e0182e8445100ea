import { sql } from 'kysely';
import { subjectIdOfTask, taskNameOf } from '@carethread/contracts';
import type { Instant, TaskBody } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import type { SubjectRef } from '../tables/session';
import { NoSuchTaskError } from './errors';

export interface TaskName {
  tenantId: string;
  name: string;
}

/** Events and jobs name a task by its own subject's id. */
export type TaskAddress = TaskName | SubjectRef;

/** The counters of `schema.ts`. */
export interface TaskState {
  lastChange: number;
  epoch: number;
  unlearned: number;
  learned: number;
  requests: number;
  requestsMet: number;
  staleSince?: Instant;
  dueAt?: Instant;
  /** How many there have been. */
  revision: number;
  /** The last revision has not been destroyed, nor outlived a consent. */
  isFitted: boolean;
}

/** One transaction on one task's rows. */
export interface TaskSession {
  db: Database;
  master: Cipher;
  cipher: Cipher;
  owner: { tenant_id: string; subject_id: string };
  task: TaskBody & { id: string };
  state: TaskState;
}

export const taskRows = (db: Database) =>
  db
    .selectFrom('tasks')
    .innerJoin('subjects', 'subjects.id', 'tasks.subject_id')
    .select(['tasks.tenant_id', 'subject_id', 'external_id', 'wrapped_key', 'body', 'last_change', 'epoch'])
    .select(['unlearned', 'learned', 'requests', 'requests_met', 'stale_since', 'due_at', 'revision', 'lapses_at'])
    .select(sql<boolean>`fitted is not null`.as('has_fitted'));

type Row = Awaited<ReturnType<ReturnType<typeof taskRows>['executeTakeFirstOrThrow']>>;

export function sessionFrom(db: Database, master: Cipher, row: Row): TaskSession {
  const { tenant_id, subject_id, epoch, unlearned, learned, requests, revision } = row;
  const cipher = master.unwrap(row.wrapped_key);
  return {
    ...{ db, master, cipher, owner: { tenant_id, subject_id } },
    task: { id: taskNameOf({ id: row.external_id }) as string, ...cipher.open<TaskBody>(row.body) },
    state: {
      ...{ epoch, unlearned, learned, requests, revision },
      lastChange: row.last_change,
      requestsMet: row.requests_met,
      staleSince: row.stale_since?.toISOString(),
      dueAt: row.due_at?.toISOString(),
      isFitted: row.has_fitted && !(row.lapses_at && row.lapses_at <= new Date()),
    },
  };
}

/** The lock puts all changes to one task in a row. Take a subject's lock, where both are needed, before it. */
export async function openTask(
  db: Database,
  master: Cipher,
  address: TaskAddress,
  mode: 'read' | 'lock',
): Promise<TaskSession> {
  const all = taskRows(db).where('subjects.tenant_id', '=', address.tenantId);
  const one =
    'subjectId' in address
      ? all.where('subject_id', '=', address.subjectId)
      : all.where('external_id', '=', subjectIdOfTask(address.name));
  const row = await (mode === 'lock' ? one.forNoKeyUpdate('tasks') : one).executeTakeFirst();
  if (!row) throw new NoSuchTaskError();
  return sessionFrom(db, master, row);
}
