import { offsetOf } from '@carethread/contracts';
import type { CaseAnswer, CaseContent, CasesQuery, CaseVerdict, Instant } from '@carethread/contracts';
import { lapsesOf, mayLearnFrom, withHolders } from './holders';
import type { Holder } from './holders';
import type { TaskTables } from './schema';
import type { TaskSession } from './session';

const PAGE_ROWS = 200;

/** Similar cases are kept as the store's ids, and joined in on reading, so that erasure and consent reach them. */
export interface StoredAnswer extends Omit<CaseAnswer, 'evidence'> {
  evidence: Omit<CaseAnswer['evidence'], 'similar'>;
  similar?: { id: string; similarity: number }[];
}

export interface CaseRefusal {
  cause: 'unreadable' | 'fault';
  detail: string;
}

export interface StoredCase {
  /** The store's id, which its episode shares. */
  id: string;
  /** The caller's id. */
  name: string;
  seq: number;
  holder: Holder;
  step: TaskTables['cases']['step'];
  admitted: boolean;
  /** It can be learned from. */
  isTaught: boolean;
  receivedAt: Instant;
  answer?: StoredAnswer;
  verdict?: CaseVerdict;
  refusal?: CaseRefusal;
  /** Each is read only when it is asked for. */
  content?: CaseContent;
  features?: Uint8Array;
}

/** Some of the cases that may be learned from, in the order of their verification. */
export interface Lessons {
  /** `subjectId` is the store's id for the subject that a case names. */
  cases: { id: string; subjectId?: string; outcome: string; features: Uint8Array }[];
  /** The last change that this covers. There are more until it reaches the task's. */
  upTo: number;
  /** When the first consent ends that these rest on. */
  lapsesAt?: Instant;
}

type Heavy = 'content' | 'features';

/** Reads a task's cases. */
export class Cases {
  constructor(private readonly session: TaskSession) {}

  async get(by: 'id' | 'name', value: string, heavy?: Heavy): Promise<StoredCase | undefined> {
    return (await this.read(this.rows().where(by, '=', value), heavy))[0];
  }

  /** Those that are still there. */
  among(ids: string[]): Promise<StoredCase[]> {
    return ids.length > 0 ? this.read(this.rows().where('id', 'in', ids)) : Promise.resolve([]);
  }

  /** Newest first. */
  async page(query: CasesQuery): Promise<{ items: StoredCase[]; total: number }> {
    const all = this.rows().where('admitted', '=', true);
    const rows = query.status ? all.where('verdict', query.status === 'verified' ? 'is not' : 'is', null) : all;
    const { total } = await rows.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
    return { total, items: await this.read(rows.orderBy('seq', 'desc').offset(offsetOf(query)).limit(query.limit)) };
  }

  /** The next of those that are verified, oldest first. */
  verifiedAfter(seq: number, only?: 'answered'): Promise<StoredCase[]> {
    const verified = this.rows().where('change', 'is not', null).where('seq', '>', seq);
    return this.read((only ? verified.where('answer', 'is not', null) : verified).orderBy('seq').limit(PAGE_ROWS));
  }

  counts(): Promise<{ cases: number; verified: number }> {
    return this.rows()
      .where('admitted', '=', true)
      .select((eb) => [eb.fn.countAll<number>().as('cases'), eb.fn.count<number>('verdict').as('verified')])
      .executeTakeFirstOrThrow();
  }

  /** How many have not been through every service yet. */
  async waiting(): Promise<number> {
    const { count } = await this.rows()
      .where('admitted', '=', false)
      .where('step', '<>', 'refused')
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    return count;
  }

  /** The change after which only the newest `most` verified cases come. */
  async changeBeforeLast(most: number): Promise<number> {
    if (this.session.state.lastChange <= most) return 0;
    const verified = this.rows().select('change').where('change', 'is not', null);
    return (await verified.orderBy('change', 'desc').offset(most).limit(1).executeTakeFirst())?.change ?? 0;
  }

  /** A page at a time, so that other requests run in between. */
  async lessonsAfter(change: number): Promise<Lessons> {
    const { lastChange } = this.session.state;
    if (change >= lastChange) return { cases: [], upTo: change };
    const rows = await this.rows()
      .select(['id', 'subject_id', 'change', 'features', 'verdict'])
      .where('change', '>', change)
      .where('change', '<=', lastChange)
      .orderBy('change')
      .limit(PAGE_ROWS)
      .execute();
    const usable = (await withHolders(this.session, rows)).filter(({ holder }) => mayLearnFrom(holder));
    const now = new Date().toISOString();
    return {
      cases: usable.map(({ id, features, verdict, holder }) => ({
        id,
        subjectId: holder.subject === undefined ? undefined : holder.id,
        outcome: holder.cipher.open<CaseVerdict>(verdict as Uint8Array).outcome,
        features: holder.cipher.decrypt(features as Uint8Array),
      })),
      upTo: rows[PAGE_ROWS - 1]?.change ?? lastChange,
      lapsesAt: usable.flatMap(({ holder }) => lapsesOf(holder, now)).sort()[0],
    };
  }

  private async read(query: ReturnType<Cases['rows']>, heavy?: Heavy): Promise<StoredCase[]> {
    const rows = await query
      .select(['id', 'name', 'seq', 'subject_id', 'step', 'admitted', 'change', 'received_at'])
      .select(['answer', 'verdict', 'refusal'])
      .$if(heavy === 'content', (select) => select.select('content'))
      .$if(heavy === 'features', (select) => select.select('features'))
      .execute();
    return (await withHolders(this.session, rows)).map((row) => {
      const { id, name, seq, holder, step, admitted } = row;
      const open = <T>(sealed?: Uint8Array | null) => (sealed ? holder.cipher.open<T>(sealed) : undefined);
      return {
        ...{ id, name, seq, holder, step, admitted },
        isTaught: row.change !== null,
        receivedAt: row.received_at.toISOString(),
        answer: open<StoredAnswer>(row.answer),
        verdict: open<CaseVerdict>(row.verdict),
        refusal: open<CaseRefusal>(row.refusal),
        content: open<CaseContent>(row.content),
        features: row.features ? holder.cipher.decrypt(row.features) : undefined,
      };
    });
  }

  private rows() {
    return this.session.db.selectFrom('cases').where('task_id', '=', this.session.owner.subject_id);
  }
}
