import { sql } from 'kysely';
import { offsetOf, pageWith } from '@carethread/contracts';
import type { Instant, Page, PageQuery, TaskRecipe, TaskWindow } from '@carethread/contracts';
import type { Mailbox } from '../tables/mailbox';
import type { TaskSession, TaskState } from './session';

/** What a window learned. Unlike its log, both parts may hold something of a case. */
export interface Learned {
  recipe: TaskRecipe;
  fitted: Uint8Array;
  lapsesAt?: Instant;
}

/** A task's procedure, and the log of the windows that revise it. */
export class TaskProcedure {
  constructor(
    private readonly session: TaskSession,
    private readonly mailbox: Mailbox,
  ) {}

  async recipe(): Promise<TaskRecipe | undefined> {
    const sealed = await this.column('recipe');
    return sealed && this.session.cipher.open<TaskRecipe>(sealed);
  }

  async fitted(): Promise<Uint8Array | undefined> {
    const sealed = await this.column('fitted');
    return sealed && this.session.cipher.decrypt(sealed);
  }

  /** Needs the task's lock. Returns the request's number. */
  async request(): Promise<number> {
    const [requests, dueAt] = [this.session.state.requests + 1, new Date().toISOString()];
    await this.update().set({ requests, due_at: dueAt, stale_since: null }).execute();
    await this.mailbox.emit('revision.requested', { dueAt });
    return requests;
  }

  /** The first window that began after that request. */
  async windowFor(request: number): Promise<TaskWindow | undefined> {
    return (await this.opened(this.rows().where('requests_met', '>=', request).orderBy('seq').limit(1)))[0];
  }

  /** Newest first. */
  async windows(query: PageQuery, only?: 'revisions'): Promise<Page<TaskWindow>> {
    const rows = only ? this.rows().where('revision', 'is not', null) : this.rows();
    const { total } = await rows.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
    const items = await this.opened(rows.orderBy('seq', 'desc').offset(offsetOf(query)).limit(query.limit));
    return pageWith(items, total, query);
  }

  /**
   * Needs the task's lock. `basis` is the state that the window began from. False, with nothing written, if a case was
   * erased or corrected meanwhile, or another window got in between.
   */
  async record(basis: TaskState, window: TaskWindow, learned?: Learned): Promise<boolean> {
    const { db, owner, cipher, state } = this.session;
    if (state.epoch !== basis.epoch || state.revision !== basis.revision || state.requestsMet !== basis.requestsMet)
      return false;
    const revision = window.revision ?? null;
    await db
      .insertInto('task_windows')
      .values({ ...owner, id: window.id, requests_met: basis.requests, revision, body: cipher.seal(window) })
      .execute();
    const hasFailed = window.log.some(({ action }) => action === 'failed');
    await this.update()
      .set({ requests_met: basis.requests, stale_since: null })
      .set({ unlearned: hasFailed ? state.unlearned : Math.max(0, state.unlearned - basis.unlearned) })
      .$if(learned !== undefined || !state.isFitted, (update) =>
        update.set({
          revision: revision ?? state.revision,
          learned: window.considered,
          recipe: learned ? cipher.seal(learned.recipe) : null,
          fitted: learned ? cipher.encrypt(learned.fitted) : null,
          lapses_at: learned?.lapsesAt ?? null,
        }),
      )
      .execute();
    // A time that was set while the window ran is for what it did not see.
    if (state.dueAt === basis.dueAt && state.requests === basis.requests)
      await this.update()
        .set({ due_at: sql`lapses_at` })
        .execute();
    await this.mailbox.emit('procedure.revised', { windowId: window.id });
    return true;
  }

  private async column(name: 'recipe' | 'fitted'): Promise<Uint8Array | undefined> {
    const { db, owner, state } = this.session;
    if (!state.isFitted) return undefined;
    const row = await db.selectFrom('tasks').select(name).where('subject_id', '=', owner.subject_id).executeTakeFirst();
    return row?.[name] ?? undefined;
  }

  private async opened(rows: ReturnType<TaskProcedure['rows']>): Promise<TaskWindow[]> {
    return (await rows.select('body').execute()).map(({ body }) => this.session.cipher.open<TaskWindow>(body));
  }

  private rows() {
    return this.session.db.selectFrom('task_windows').where('subject_id', '=', this.session.owner.subject_id);
  }

  private update() {
    return this.session.db.updateTable('tasks').where('subject_id', '=', this.session.owner.subject_id);
  }
}
