import type { Verification } from '@carethread/contracts';
import type { EntryColumns } from './schema';

type Digest = (value: unknown) => string;
type Entry = EntryColumns & { hash: string };

/** Where the next entry attaches. */
export interface ChainEnd {
  seq: number;
  link: string;
}

export const START: ChainEnd = { seq: 0, link: '' };

function hashOf(digest: Digest, link: string, entry: EntryColumns): string {
  const { tenant_id, seq, at, principal, role, channel, action, operation, subject_id } = entry;
  const { purpose, emergency, outcome, reason, status } = entry;
  const who = [principal, role, channel, purpose, emergency];
  const what = [action, operation, subject_id, outcome, reason, status];
  return digest(['access-entry', link, tenant_id, seq, at, who, what]);
}

/**
 * An entry attaches to a keyed digest of the hash before it, and only the latest such link is stored. So someone who
 * cuts entries off the end cannot work out the link that would make the shorter chain whole.
 */
const endAfter = (digest: Digest, { seq, hash }: Entry): ChainEnd => ({ seq, link: digest(['access-link', hash]) });

export function extend(digest: Digest, from: ChainEnd, additions: Omit<EntryColumns, 'seq'>[]) {
  let end = from;
  const entries = additions.map((addition): Entry => {
    const columns = { ...addition, seq: end.seq + 1 };
    const entry = { ...columns, hash: hashOf(digest, end.link, columns) };
    end = endAfter(digest, entry);
    return entry;
  });
  return { entries, end };
}

/** Checks entries, oldest first, against the end that the database records and a head that was kept outside it. */
export async function check(
  digest: Digest,
  entries: AsyncIterable<Entry>,
  recorded: ChainEnd,
  kept?: string,
): Promise<Verification> {
  const keptSeq = Number(kept?.split(':')[0] ?? 0);
  let [end, head]: [ChainEnd, string?] = [START];
  const broken = (detail: string) => ({ valid: false, entries: end.seq, fault: { seq: end.seq + 1, detail } });
  for await (const entry of entries) {
    if (entry.seq !== end.seq + 1) return broken('this entry is missing');
    if (entry.hash !== hashOf(digest, end.link, entry))
      return broken('this entry was altered, or entries just before it were cut');
    head = `${entry.seq}:${entry.hash}`;
    if (entry.seq === keptSeq && head !== kept) return broken('this entry is not the head that was kept');
    end = endAfter(digest, entry);
  }
  if (end.seq !== recorded.seq || end.link !== recorded.link || end.seq < keptSeq)
    return broken('the entries from here on were cut');
  return { valid: true, entries: end.seq, head };
}
