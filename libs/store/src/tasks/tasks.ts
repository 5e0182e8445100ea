import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { offsetOf, pageWith, subjectIdOfTask } from '@carethread/contracts';
import type { Page, PageQuery, Subject, Task, TaskBody } from '@carethread/contracts';
import type { Cipher } from '../crypto/cipher';
import type { Database } from '../database/database';
import { asTenant } from '../database/transactions';
import type { SubjectScope } from '../subject-scope';
import type { SubjectRef } from '../tables/session';
import { InvalidTaskError, TaskConflictError } from './errors';
import { adoptCases } from './moved-cases';
import { lockReferences } from './references';
import { openTask, sessionFrom, taskRows } from './session';
import type { TaskAddress, TaskName } from './session';
import { TaskScope } from './task-scope';
import type { TaskOptions } from './task-scope';
import { relearn } from './unlearn';

type Use<T> = (scope: TaskScope) => Promise<T>;

/** What a task's transactions need of the rest of the store. */
interface Surroundings {
  lockSubject(db: Database, ref: SubjectRef): Promise<SubjectScope>;
  /** Called once events are committed. */
  announce(): void;
}

async function requireReferences(scope: TaskScope): Promise<void> {
  const loaded = new Set((await scope.references()).map(({ name }) => name));
  const missing = scope.task.references.findIndex((name) => !loaded.has(name));
  if (missing >= 0)
    throw new InvalidTaskError(
      `references[${missing}]: there is no such table: load it with PUT /v1/references/{name}`,
    );
}

/** A change must leave every stored case one of the task's. */
async function requireFit({ task, cases }: TaskScope, { modality, labels }: TaskBody): Promise<void> {
  if (modality !== task.modality && (await cases.counts()).cases + (await cases.waiting()) > 0)
    throw new TaskConflictError(`modality: the task has cases of modality ${task.modality}, so it cannot change`);
  if (!labels || task.labels?.every((label) => labels.includes(label))) return;
  for (
    let page = await cases.verifiedAfter(0);
    page.length > 0;
    page = await cases.verifiedAfter(page.at(-1)?.seq ?? 0)
  ) {
    const stray = page.find(({ verdict }) => verdict && !labels.includes(verdict.outcome));
    if (stray) throw new TaskConflictError(`labels: they lack the outcome of case ${JSON.stringify(stray.name)}`);
  }
}

/** Each tenant's tasks. To delete one, erase its subject. */
export class Tasks {
  constructor(
    private readonly database: Database,
    private readonly master: Cipher,
    private readonly options: TaskOptions,
    private readonly surroundings: Surroundings,
  ) {}

  /** Creates the task, or replaces what defines it. Throws `InvalidTaskError` and `TaskConflictError`. */
  async put(name: TaskName, body: TaskBody): Promise<Task> {
    const task = await asTenant(this.database, name.tenantId, async (db) => {
      await lockReferences(db, name.tenantId);
      if (!(await this.create(db, name, body))) await this.replace(db, name, body);
      await adoptCases(db, name.tenantId, name.name);
      const scope = await this.open(db, name, 'read');
      await requireReferences(scope);
      return scope.shown();
    });
    this.surroundings.announce();
    return task;
  }

  page(tenantId: string, query: PageQuery): Promise<Page<Task>> {
    return asTenant(this.database, tenantId, async (db) => {
      const { total } = await db
        .selectFrom('tasks')
        .select((eb) => eb.fn.countAll<number>().as('total'))
        .executeTakeFirstOrThrow();
      const items: Task[] = [];
      for (const row of await taskRows(db).orderBy('external_id').offset(offsetOf(query)).limit(query.limit).execute())
        items.push(await new TaskScope(sessionFrom(db, this.master, row), this.options).shown());
      return pageWith(items, total, query);
    });
  }

  /** A transaction that does not wait for writers. Throws `NoSuchTaskError`. */
  read<T>(address: TaskAddress, use: Use<T>): Promise<T> {
    return asTenant(this.database, address.tenantId, async (db) => use(await this.open(db, address, 'read')));
  }

  /** A transaction that holds the task's lock. Throws `NoSuchTaskError`. */
  change<T>(address: TaskAddress, use: Use<T>): Promise<T> {
    return this.changeAfter(address, () => Promise.resolve(), use);
  }

  /** As `change`, with the lock of a subject too. Throws `NoSuchSubjectError`. */
  changeWith<T>(address: TaskAddress, subjectId: string, use: (task: TaskScope, subject: SubjectScope) => Promise<T>) {
    const ref = { tenantId: address.tenantId, subjectId };
    return this.changeAfter(address, (db) => this.surroundings.lockSubject(db, ref), use);
  }

  private async changeAfter<First, T>(
    address: TaskAddress,
    first: (db: Database) => Promise<First>,
    use: (scope: TaskScope, first: First) => Promise<T>,
  ): Promise<T> {
    const { result, emitted } = await asTenant(this.database, address.tenantId, async (db) => {
      const locked = await first(db);
      const scope = await this.open(db, address, 'lock');
      return { result: await use(scope, locked), emitted: scope.mailbox.emitted };
    });
    if (emitted) this.surroundings.announce();
    return result;
  }

  private async open(db: Database, address: TaskAddress, mode: 'read' | 'lock'): Promise<TaskScope> {
    return new TaskScope(await openTask(db, this.master, address, mode), this.options);
  }

  /** False if it exists. */
  private async create(db: Database, { tenantId: tenant_id, name }: TaskName, body: TaskBody): Promise<boolean> {
    const [id, { cipher, wrapped }] = [randomUUID(), this.master.newKey()];
    const subject: Subject = { id: subjectIdOfTask(name), kind: 'agent', timeZone: 'UTC', locale: 'en' };
    const inserted = await db
      .insertInto('subjects')
      .values({ id, tenant_id, external_id: subject.id, wrapped_key: wrapped, settings: cipher.seal(subject) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    if (inserted.length === 0) return false;
    await db
      .insertInto('tasks')
      .values({ tenant_id, subject_id: id, body: cipher.seal(body), reference_names: body.references })
      .execute();
    return true;
  }

  private async replace(db: Database, name: TaskName, body: TaskBody): Promise<void> {
    const session = await openTask(db, this.master, name, 'lock');
    const { task, cipher, owner, state } = session;
    await requireFit(new TaskScope(session, this.options), body);
    const itself = sql<boolean>`subject_id = ${owner.subject_id}`;
    await db
      .updateTable('tasks')
      .set({ body: cipher.seal(body), reference_names: body.references })
      .where(itself)
      .execute();
    const essenceOf = ({ modality, labels, references }: TaskBody) => [modality, labels, references];
    if (state.lastChange > 0 && !isDeepStrictEqual(essenceOf(task), essenceOf(body)))
      await relearn(db, itself, { destroy: true });
  }
}
