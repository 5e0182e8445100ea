import { sql } from 'kysely';
import { ENTRY_EVENTS } from '@carethread/contracts';
import type { InputKind, InputRequest } from '@carethread/contracts';
import type { InputStatus, Precedence } from '../database/schema';
import type { Mailbox } from './mailbox';
import type { Session } from './session';

/** These act on what is stored, so everything sent before them must be stored first. */
const BARRIERS: InputKind[] = ['amendment', 'correction', 'consolidation'];

export const precedenceOf = ({ kind, backfill }: InputRequest): Precedence =>
  backfill ? 'backfill' : BARRIERS.includes(kind) ? 'barrier' : 'live';

/** Literals, so that a prepared plan can use the partial indexes. */
const [QUEUED, RUNNING] = [sql.lit<InputStatus>('queued'), sql.lit<InputStatus>('running')];

interface Place {
  id: string;
  kind: InputKind;
  precedence: Precedence;
  traceparent?: string | null;
}

const isOnlyBackfill = (running: Precedence[]) => running.length === 1 && running[0] === 'backfill';

/**
 * Whose turn it is among a subject's inputs. They run one at a time, oldest first, so that each sees those before it.
 * The one exception: while backfill runs, the live inputs run beside it, also one at a time and oldest first.
 */
export class InputQueue {
  constructor(
    private readonly session: Session,
    private readonly mailbox: Mailbox,
  ) {}

  async mayStart(precedence: Precedence): Promise<boolean> {
    const running = await this.running();
    return running.length === 0 || (precedence === 'live' && isOnlyBackfill(running));
  }

  announce({ id, kind, precedence, traceparent }: Place): Promise<void> {
    return this.mailbox.emit(ENTRY_EVENTS[kind], { inputId: id }, traceparent ?? undefined, precedence === 'backfill');
  }

  /** Starts whatever may start now that an input has stopped running. */
  async advance(): Promise<void> {
    const oldest = await this.queued().executeTakeFirst();
    if (!oldest) return;
    const running = await this.running();
    if (running.length === 0) running.push(await this.start(oldest));
    if (!isOnlyBackfill(running)) return;
    const live = await this.queued('live').executeTakeFirst();
    if (live) await this.start(live);
  }

  /** Whether anything sent before this input is still unsettled. */
  async hasOvertaken(id: string): Promise<boolean> {
    const earlier = await this.rows()
      .select('id')
      .where('status', 'in', [QUEUED, RUNNING])
      .where('seq', '<', this.rows().select('seq').where('id', '=', id))
      .limit(1)
      .executeTakeFirst();
    return earlier !== undefined;
  }

  /** Sends a running input back to wait for those that it overtook. False if there are none. */
  async giveWay(id: string): Promise<boolean> {
    if (!(await this.hasOvertaken(id))) return false;
    await this.update(id).set({ status: 'queued', precedence: 'barrier' }).execute();
    await this.advance();
    return true;
  }

  /** How many wait, counting no further than `most`. */
  async length(of: 'subject' | 'tenant', precedence: Precedence, most: number): Promise<number> {
    const { db, owner } = this.session;
    const waiting = (of === 'subject' ? this.rows() : db.selectFrom('inputs'))
      .select('seq')
      .where('tenant_id', '=', owner.tenant_id)
      .where('status', '=', QUEUED)
      .where('precedence', '=', precedence)
      .limit(most);
    const { count } = await db
      .selectFrom(waiting.as('waiting'))
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    return count;
  }

  private async start(place: Place): Promise<Precedence> {
    await this.update(place.id).set({ status: 'running' }).execute();
    await this.announce(place);
    return place.precedence;
  }

  private async running(): Promise<Precedence[]> {
    const rows = await this.rows().select('precedence').where('status', '=', RUNNING).execute();
    return rows.map(({ precedence }) => precedence);
  }

  private queued(precedence?: Precedence) {
    return (precedence ? this.rows().where('precedence', '=', precedence) : this.rows())
      .select(['id', 'kind', 'precedence', 'traceparent'])
      .where('status', '=', QUEUED)
      .orderBy('seq')
      .limit(1);
  }

  private update(id: string) {
    const { db, owner } = this.session;
    return db.updateTable('inputs').where('subject_id', '=', owner.subject_id).where('id', '=', id);
  }

  private rows() {
    return this.session.db.selectFrom('inputs').where('subject_id', '=', this.session.owner.subject_id);
  }
}
