import { Lexicon } from '@carethread/clinical';
import type { Entry } from '../entry';
import type { ReadContext, Reader, Source } from '../reader';

export const context: ReadContext = {
  timeZone: 'America/Denver',
  locale: 'en-US',
  now: '2025-06-01T00:00:00.000Z',
  lexicon: Lexicon.standard(),
};

/** What a test compares: one short line for each entry. */
export function summary(entry: Entry): string {
  switch (entry.type) {
    case 'reading':
      return `${entry.metric} ${entry.comparator ?? ''}${entry.value} ${entry.unit}`;
    case 'record':
    case 'note':
    case 'warning':
      return entry.text;
    case 'patient':
      return entry.key;
    case 'skipped':
      return `skipped: ${entry.reason}`;
    default:
      return entry.type;
  }
}

export async function entriesFrom(reader: Reader, source: Source): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of reader.read(source, context)) entries.push(entry);
  return entries;
}
