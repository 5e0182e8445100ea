// A list of allergies, medications or problems that has no coded entries, only text for people.
import type { Entry } from '../entry';
import { allergyEntries, instantOf, medicationEntries, problemEntries, skipped } from '../records';
import type { XmlElement } from '../text';
import { cues } from './cues';
import type { Document } from './document';
import { one, within, wordsIn } from './elements';
import { withStrength } from './medications';
import { type Row, rowsOf } from './narrative';
import { statusInWords } from './status';

export type List = 'allergies' | 'medications' | 'problems';

export function uncodedEntries(section: XmlElement, list: List, document: Document): Entry[] {
  const text = one(section, 'text');
  const words = wordsIn(text);
  const rows = within(text, 'table').flatMap((table) => [...rowsOf(table).values()].filter(({ headed }) => headed));
  if (rows.length > 0) return rows.flatMap((row) => entriesOf(row, list, document));
  if (!text || !words) return [];
  if (cues.none.is(words.replace(/\.$/, '')))
    return entriesOf({ line: text.line, name: words, headed: true }, list, document);
  const items = within(text, 'item').map((item) => ({ line: item.line, name: wordsIn(item), headed: true }));
  if (items.length > 0) return items.flatMap((row) => entriesOf(row, list, document));
  if (cues.nothing.opening(words)) return [];
  return [
    { type: 'note', at: document.at ?? document.context.now, text: `${wordsIn(one(section, 'title'))}: ${words}` },
  ];
}

function entriesOf(row: Row, list: List, { at, context }: Document): Entry[] {
  const item = { place: `line ${row.line}`, code: { text: row.name, codings: [] }, at };
  const stated = statusInWords(row.status);
  if (stated === 'mistaken') return [skipped(item, 'The entry was made in error.')];
  // The order of a written date is unknown, but its year shows that there is one.
  const year = instantOf(/\b(?:19|20)\d\d/.exec(row.stopped ?? '')?.[0], context.timeZone);
  const isOver = stated ? stated === 'ended' || stated === 'refuted' : year !== undefined && year <= context.now;
  if (list === 'medications')
    return medicationEntries(
      { ...item, code: withStrength(item.code, row), sig: row.directions, status: isOver ? 'stopped' : 'active' },
      context,
    );
  if (list === 'problems')
    return problemEntries(
      { ...item, status: isOver ? 'resolved' : stated === 'uncertain' ? stated : 'active' },
      context,
    );
  return allergyEntries(
    { ...item, reactions: [{ text: row.reaction, codings: [] }], status: isOver ? 'inactive' : 'active' },
    context,
  );
}
