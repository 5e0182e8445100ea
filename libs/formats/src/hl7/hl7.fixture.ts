import { Lexicon } from '@carethread/clinical';
import type { Entry } from '../entry';
import { readFile } from '../read-file';
import { type ReadContext, sourceOf } from '../reader';

export const CONTEXT: ReadContext = {
  timeZone: 'America/Chicago',
  locale: 'en-US',
  now: '2025-09-01T00:00:00.000Z',
  lexicon: Lexicon.standard(),
};

export async function entriesIn(content: string | Uint8Array, context: Partial<ReadContext> = {}): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of (await readFile(sourceOf(content), { ...CONTEXT, ...context })).entries)
    entries.push(entry);
  return entries;
}

export const only = <T extends Entry['type']>(type: T, entries: Entry[]) =>
  entries.filter((entry): entry is Extract<Entry, { type: T }> => entry.type === type);

/** A segment from its fields by position. */
export const segment = (name: string, fields: Record<number, string>): string =>
  Array.from({ length: Math.max(...Object.keys(fields).map(Number)) + 1 }, (_, at) => fields[at] ?? '')
    .with(0, name)
    .join('|');

export const PID = 'PID|1||W-2041^^^WILLOW^MR~900-11-2222^^^^SS||Okoro^Nia||19700304|F';

export const message = (
  type: string,
  segments: string[],
  { sentAt = '202503101500-0500', charset = '', pid = PID } = {},
) => [`MSH|^~\\&|LAB|WILLOW|CT|HOME|${sentAt}||${type}|77|P|2.5.1||||||${charset}`, pid, ...segments, ''].join('\r');

export const ORDER = 'OBR|1||F-88|^Chemistry|||202503100800';

export const result = (fields: Record<number, string> = {}): string =>
  segment('OBX', { 1: '1', 2: 'NM', 3: '2345-7^Glucose^LN', 5: '104', 6: 'mg/dL', 11: 'F', ...fields });
