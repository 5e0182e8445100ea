import type { Finding } from '@carethread/contracts';
import type { Entry, RecordEntry } from '../entry';

/** More than this many of one patient's items are compared in batches, so that memory stays bounded. */
const MOST_HELD = 5_000;
const MOST_QUALIFIERS = 4;

/**
 * Reads one patient's items as the lists that they are. A course that ended does not end its namesake that the same
 * file calls current, and two current problems that the vocabulary gives one name keep both their wordings.
 */
export async function* reconciled(entries: AsyncIterable<Entry> | Iterable<Entry>): AsyncIterable<Entry> {
  const held: RecordEntry[] = [];
  let patient: string | undefined;
  for await (const entry of entries) {
    const isOther = entry.type === 'patient' && entry.key !== patient;
    const withdrawsHeld = entry.type === 'withdrawal' && held.some(({ ref }) => `${ref}#`.startsWith(`${entry.ref}#`));
    if (isOther || withdrawsHeld || held.length >= MOST_HELD) yield* reconcile(held.splice(0));
    if (entry.type === 'patient') patient = entry.key;
    if (entry.type === 'record' && entry.findings.some(topicOf)) held.push(entry);
    else yield entry;
  }
  yield* reconcile(held);
}

function reconcile(records: RecordEntry[]): RecordEntry[] {
  // Of several versions of one item, only the last speaks for the present.
  const latest = new Map(records.map((record, at) => [record.ref ?? at, record]));
  const qualifiers = new Map<string | undefined, Set<string>>();
  for (const finding of [...latest.values()].flatMap(({ findings }) => findings)) {
    if (isEnd(finding) || finding.past || finding.mood !== 'asserted') continue;
    const known = qualifiers.get(topicOf(finding)) ?? new Set();
    if (finding.kind === 'condition' && finding.qualifier && known.size < MOST_QUALIFIERS) known.add(finding.qualifier);
    qualifiers.set(topicOf(finding), known);
  }
  return records.map((record) => ({
    ...record,
    findings: record.findings.flatMap((finding): Finding[] => {
      const known = qualifiers.get(topicOf(finding));
      if (!known) return [finding];
      if (isEnd(finding)) return [];
      const isShared = finding.kind === 'condition' && !finding.past && finding.mood === 'asserted' && known.size > 1;
      return [isShared ? { ...finding, qualifier: [...known].join('; ') } : finding];
    }),
  }));
}

export function topicOf(finding: Finding): string | undefined {
  switch (finding.kind) {
    case 'allergy':
      return `allergy:${finding.substance.key}`;
    case 'medication':
      return finding.change === 'taken-once' ? undefined : `medication:${finding.drug.key}`;
    case 'condition':
      return `condition:${finding.condition.key}`;
    case 'pregnancy':
      return 'pregnancy';
    case 'goal':
      return `goal:${finding.topic}`;
    default:
      return undefined;
  }
}

const isEnd = (finding: Finding): boolean =>
  finding.mood === 'negated' ||
  ('status' in finding && finding.status !== 'active') ||
  ('change' in finding && finding.change === 'stopped') ||
  ('ended' in finding && finding.ended === true);
