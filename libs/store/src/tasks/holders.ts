// A case is encrypted under the key of the subject that it names, and that subject's consent decides what is done with it.
import { sql } from 'kysely';
import type { Instant, Permit, Requester } from '@carethread/contracts';
import { clearanceOf } from '@carethread/memory';
import type { Terms } from '@carethread/memory';
import type { Cipher } from '../crypto/cipher';
import type { TaskSession } from './session';

const RESEARCH: Requester = { role: 'service', purpose: 'research' };

export interface Holder {
  /** The store's id. */
  id: string;
  cipher: Cipher;
  /** The caller's id for the subject, and its terms. Both are absent for a case that names nobody. */
  subject?: string;
  terms?: Terms;
}

/** Nobody can tell which labels an image or a table of values bears, so withholding any one withholds the case. */
export const maySee = ({ terms }: Holder, requester: Requester): boolean =>
  !terms || !clearanceOf(requester, terms, new Date().toISOString());

export const mayLearnFrom = (holder: Holder): boolean => maySee(holder, RESEARCH);

/** The ends of its consents that are still to come. */
export const lapsesOf = ({ terms }: Holder, now: Instant): Instant[] =>
  (terms?.permits ?? []).flatMap(({ kind, until }) => (kind === 'consent' && until && until > now ? until : []));

export async function namedHolders(
  { db, master }: TaskSession,
  column: 'id' | 'external_id',
  values: string[],
): Promise<Holder[]> {
  if (values.length === 0) return [];
  const rows = await db
    .selectFrom('subjects')
    .select(['id', 'external_id', 'wrapped_key', 'terms'])
    .select(sql<boolean | null>`(select opt_in from consent_settings)`.as('opt_in'))
    .where(column, 'in', values)
    .execute();
  return rows.map(({ id, external_id, wrapped_key, terms, opt_in }) => {
    const cipher = master.unwrap(wrapped_key);
    const permits = terms ? cipher.open<Permit[]>(terms) : [];
    return { id, cipher, subject: external_id, terms: { subject: {}, permits, optIn: opt_in ?? false } };
  });
}

export const taskAsHolder = ({ owner, cipher }: TaskSession): Holder => ({ id: owner.subject_id, cipher });

/** Less the rows whose subject has been erased since they were read. */
export async function withHolders<Row extends { subject_id: string }>(
  session: TaskSession,
  rows: Row[],
): Promise<(Row & { holder: Holder })[]> {
  const own = taskAsHolder(session);
  const others = [...new Set(rows.map(({ subject_id }) => subject_id))].filter((id) => id !== own.id);
  const holders = new Map([own, ...(await namedHolders(session, 'id', others))].map((holder) => [holder.id, holder]));
  return rows.flatMap((row) => {
    const holder = holders.get(row.subject_id);
    return holder ? [{ ...row, holder }] : [];
  });
}
