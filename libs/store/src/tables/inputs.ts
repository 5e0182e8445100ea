import { sql } from 'kysely';
import { spaceNameOf } from '@carethread/contracts';
import type { InputKind, Instant, Outcome, Work } from '@carethread/contracts';
import { currentTraceparent } from '@carethread/telemetry';
import type { Cipher } from '../crypto/cipher';
import type { InputStatus } from '../database/schema';
import { withTheNext } from '../database/statements';
import { WithheldError } from '../errors';
import { spacesQuotedIn, wipeQuotations } from '../spaces/quotations';
import { InputQueue, precedenceOf } from './input-queue';
import type { Mailbox } from './mailbox';
import type { Session } from './session';
import { Triggers } from './triggers';

/** An input in progress, with the one-time key that its work is encrypted under. */
export interface OpenInput extends Work {
  id: string;
  key: Cipher;
}

export interface InputState {
  id: string;
  kind: InputKind;
  status: InputStatus;
  receivedAt: Instant;
  /** Absent until it settles, and after a "forget", which wipes earlier replies. */
  outcome?: Outcome;
}

const LARGE_WORK_BYTES = 65_536;

const isTransient = ({ request }: Work) =>
  request.kind === 'tool' ||
  (request.kind === 'consolidation' && request.dryRun === true) ||
  (request.kind === 'message' && !request.remember);

/** Live word from the subject, their carer or their devices, as against what others write about them. */
function isContact({ request }: Work): boolean {
  const utterances =
    request.kind === 'message' ? [request.utterance] : request.kind === 'memories' ? request.utterances : [];
  const spoke = utterances.some(({ speaker }) => speaker.role === 'subject' || speaker.role === 'caregiver');
  return !request.backfill && (spoke || request.kind === 'observations');
}

/** A subject's inputs, from their arrival until they settle. */
export class Inputs {
  readonly queue: InputQueue;

  constructor(
    private readonly session: Session,
    private readonly mailbox: Mailbox,
  ) {
    this.queue = new InputQueue(session, mailbox);
  }

  /** A restricted sender's clearance goes with its input. */
  async enqueue(id: string, sent: Work): Promise<{ waits: boolean }> {
    const { db, owner, cipher, veil } = this.session;
    const work = veil ? { ...sent, clearance: veil.clearance } : sent;
    const once = cipher.newKey();
    const precedence = precedenceOf(work.request);
    const waits = !(await this.queue.mayStart(precedence));
    await db
      .insertInto('inputs')
      .values({
        ...owner,
        id,
        kind: work.request.kind,
        status: waits ? 'queued' : 'running',
        precedence,
        transient: isTransient(work),
        once_key: once.wrapped,
        work: once.cipher.sealCompact(work, LARGE_WORK_BYTES),
        traceparent: currentTraceparent() ?? null,
      })
      .modifyEnd(withTheNext)
      .execute();
    if (isContact(work)) {
      await db
        .updateTable('subjects')
        .set({ last_heard_at: new Date().toISOString() })
        .where('id', '=', owner.subject_id)
        .modifyEnd(withTheNext)
        .execute();
    }
    if (!waits) await this.queue.announce({ id, kind: work.request.kind, precedence });
    return { waits };
  }

  /** Undefined unless the input is running, as when an event is delivered again after it settled. */
  async open(id: string): Promise<OpenInput | undefined> {
    const row = await this.rows()
      .select(['once_key', 'work'])
      .where('id', '=', id)
      .where('status', '=', 'running')
      .executeTakeFirst();
    if (!row?.once_key || !row.work) return undefined;
    const key = this.session.cipher.unwrap(row.once_key);
    return { ...key.open<Work>(row.work), id, key };
  }

  async save({ id, key, ...work }: OpenInput): Promise<void> {
    await this.update(id)
      .set({ work: key.sealCompact(work, LARGE_WORK_BYTES) })
      .modifyEnd(withTheNext)
      .execute();
  }

  /** Destroys the raw input and its key, and starts the next. What is not to be remembered waits, under that key, for `collect`. */
  async settle(input: OpenInput): Promise<void> {
    const { id, key, clearance } = input;
    const outcome = { ...input.outcome, clearance };
    const remains = isTransient(input)
      ? { outcome: key.seal(outcome) }
      : { outcome: this.session.cipher.seal(outcome), once_key: null, quoted_spaces: spacesQuotedIn(outcome) };
    await this.update(id)
      .set({ status: 'settled', work: null, ...remains })
      .modifyEnd(withTheNext)
      .execute();
    await this.finish(id);
  }

  /** Sets a running input aside, whole, and starts the next. */
  async fail(id: string): Promise<void> {
    const failed = await this.update(id)
      .set({ status: 'failed' })
      .where('status', '=', 'running')
      .returning('id')
      .execute();
    if (failed.length > 0) await this.finish(id);
  }

  /** Lets a failed input go on from the event that failed, if no other is running. */
  async resume(id: string): Promise<'resumed' | 'busy' | 'gone'> {
    if (await this.any('running')) return 'busy';
    const resumed = await this.update(id)
      .set({ status: 'running' })
      .where('status', '=', 'failed')
      .returning('id')
      .execute();
    return resumed.length > 0 ? 'resumed' : 'gone';
  }

  /** Reads an input's state. One that was not to be remembered can be read once after it ends, and is then gone. */
  async collect(id: string): Promise<InputState | undefined> {
    const [row] = await this.states().where('id', '=', id).execute();
    const state = row && (await this.shown(this.stateOf(row)));
    if (row?.transient && (row.status === 'settled' || row.status === 'failed')) {
      await this.delete(id);
    }
    return state;
  }

  async remembered(): Promise<InputState[]> {
    if (this.session.veil) return [];
    const rows = await this.states().where('transient', '=', false).orderBy('seq').execute();
    return rows.map((row) => this.stateOf(row));
  }

  /** A stored reply may repeat a memory in any words, so forgetting wipes them all. */
  async wipeReplies(): Promise<void> {
    const space = spaceNameOf(this.session.subject);
    if (space !== undefined) await wipeQuotations(this.session.db, space);
    await this.session.db
      .updateTable('inputs')
      .set({ outcome: null })
      .where('subject_id', '=', this.session.owner.subject_id)
      .where('kind', 'in', ['message', 'event', 'trigger'])
      .where('transient', '=', false)
      .where('outcome', 'is not', null)
      .execute();
  }

  /** Deletes the failed inputs that hold what is being forgotten, which a replay would bring back. */
  async discardFailed(holdsIt: (work: Work) => boolean): Promise<void> {
    const { cipher } = this.session;
    const rows = await this.rows().select(['id', 'once_key', 'work']).where('status', '=', 'failed').execute();
    for (const { id, once_key, work } of rows) {
      if (once_key && work && holdsIt(cipher.unwrap(once_key).open<Work>(work))) await this.delete(id);
    }
  }

  /** Deletes a failed input. With `reusable`, the caller may send it again under the same ids. */
  async discard(id: string, reusable: boolean): Promise<void> {
    const { db, owner } = this.session;
    const deleted = await db
      .deleteFrom('inputs')
      .where('id', '=', id)
      .where('status', '=', 'failed')
      .returning('id')
      .execute();
    if (deleted.length > 0 && reusable)
      await db.deleteFrom('caller_ids').where('subject_id', '=', owner.subject_id).where('input_id', '=', id).execute();
  }

  /** As `collect`, without its outcome, and leaving it in place. */
  async peek(id: string): Promise<InputState | undefined> {
    const [row] = await this.states().where('id', '=', id).execute();
    return row && this.stateOf({ ...row, outcome: null });
  }

  async anyRunning(): Promise<boolean> {
    return this.any('running');
  }

  async anyFailed(): Promise<boolean> {
    return this.any('failed');
  }

  /** When the subject was last heard from. */
  async lastHeardAt(): Promise<Instant | undefined> {
    const { db, owner } = this.session;
    const row = await db
      .selectFrom('subjects')
      .select('last_heard_at')
      .where('id', '=', owner.subject_id)
      .executeTakeFirst();
    return row?.last_heard_at?.toISOString();
  }

  private async finish(id: string): Promise<void> {
    await this.mailbox.emit('input.settled', { inputId: id });
    await this.queue.advance();
  }

  private async any(status: InputStatus): Promise<boolean> {
    // As a literal, or a prepared statement could not use the index that leaves settled inputs out.
    const rows = await this.rows().select('id').where('status', '=', sql.lit(status)).limit(1).execute();
    return rows.length > 0;
  }

  private async shown(state: InputState): Promise<InputState> {
    const { veil } = this.session;
    if (!veil || !state.outcome) return state;
    const { notifications = [], notificationIds = [] } = state.outcome;
    const fired =
      notifications.length + notificationIds.length > 0 ? await new Triggers(this.session).notifications() : [];
    const outcome = veil.outcome(state.outcome, fired);
    if (!outcome)
      throw new WithheldError('consent', 'this answer was made for someone who may see more than the caller may now');
    return { ...state, outcome };
  }

  private stateOf(row: Awaited<ReturnType<ReturnType<Inputs['states']>['executeTakeFirstOrThrow']>>): InputState {
    const key = row.once_key ? this.session.cipher.unwrap(row.once_key) : this.session.cipher;
    const outcome = row.outcome ? key.open<Outcome>(row.outcome) : undefined;
    return { id: row.id, kind: row.kind, status: row.status, receivedAt: row.received_at.toISOString(), outcome };
  }

  private states() {
    return this.rows().select(['id', 'kind', 'status', 'transient', 'once_key', 'outcome', 'received_at']);
  }

  private rows() {
    return this.session.db.selectFrom('inputs').where('subject_id', '=', this.session.owner.subject_id);
  }

  private async delete(id: string): Promise<void> {
    const { db, owner } = this.session;
    await db.deleteFrom('inputs').where('subject_id', '=', owner.subject_id).where('id', '=', id).execute();
  }

  private update(id: string) {
    return this.session.db
      .updateTable('inputs')
      .where('id', '=', id)
      .where('subject_id', '=', this.session.owner.subject_id);
  }
}
