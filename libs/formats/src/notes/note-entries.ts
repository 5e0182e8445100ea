import type { Instant } from '@carethread/contracts';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import { resultEntries } from '../records';
import { cellsOf, cue, framed } from './cues';
import { allergiesIn, itemsOf } from './lists';
import { remarkEntry } from './remark';
import { columnsIn, rowsIn } from './result-rows';
import { type Section, sectionsOf } from './sections';

/** When a document was written, and its sender's name for it. */
export interface Origin {
  at: Instant;
  ref?: string;
}

/** Short enough to be recalled whole. */
const NOTE_CHARS = 1500;
/** A line this long that ends in no stop was wrapped. */
const WRAPPED_CHARS = 50;
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

export const linesOf = (text: string): string[] =>
  text
    .replaceAll('\u3000', '  ')
    .replace(/[⁰¹²³⁴-⁹]+(?=\/)/g, '^$&')
    .normalize('NFKC')
    .split(/\r\n|[\r\n\f]/)
    .map((line) => line.replace(/(?!\t)\p{Cc}/gu, '').trim());

/** Undoes the line breaks within sentences, which would part a negation from what it denies. */
function unwrapped(lines: string[]): string[] {
  const paragraphs: string[][] = [];
  let last = '';
  for (const line of lines) {
    const han = /\p{Script=Han}[,、]?$/u.test(last);
    const goesOn = /^[a-z]/.test(line) || last.length * (han ? 2 : 1) >= WRAPPED_CHARS;
    const paragraph = paragraphs.at(-1);
    if (paragraph && goesOn && !/[.!?。]$/.test(last) && !/^[\p{L} ]{2,20}:|^[-*•]|^\d+[.、)]/u.test(line))
      paragraph.push(han ? line : ` ${line}`);
    else paragraphs.push([line]);
    last = line;
  }
  return paragraphs.map((pieces) => pieces.join(''));
}

function* piecesOf(paragraph: string): Iterable<string> {
  for (let start = 0; start < paragraph.length;) {
    const window = paragraph.slice(start, start + NOTE_CHARS);
    const isLast = start + NOTE_CHARS >= paragraph.length;
    const length = (!isLast && SENTENCES.segment(window).containing(window.length - 1)?.index) || window.length;
    yield window.slice(0, length);
    start += length;
  }
}

function notesOf(paragraphs: string[], { at, ref }: Origin): Entry[] {
  const texts: string[] = [];
  for (const piece of paragraphs.flatMap((paragraph) => [...piecesOf(paragraph)])) {
    if (texts.length > 0 && (texts.at(-1)?.length ?? 0) + piece.length < NOTE_CHARS)
      texts[texts.length - 1] += `\n${piece}`;
    else texts.push(piece);
  }
  return texts.map((text, index) => ({ type: 'note', at, text, ref: ref && `${ref}#${index}` }));
}

function proseIn(section: Section, origin: Origin, context: ReadContext, table: { columns?: string[] }): Entry[] {
  const entries: Entry[] = [];
  const prose: string[] = [];
  for (const { text, number } of section.lines) {
    const header = columnsIn(text);
    table.columns = header ?? table.columns;
    const rows = header ? [] : rowsIn(text, table.columns);
    if (!header && rows.length === 0) prose.push(cellsOf(text).join(' '));
    for (const { name, ...value } of rows) {
      const ref = origin.ref && `${origin.ref}#${name.replaceAll('#', '')}`;
      const specimen = section.kind === 'urine' ? 'urine' : undefined;
      const item = { place: `line ${number}`, ref, code: { text: name, codings: [] }, at: origin.at, from: origin.at };
      entries.push(...resultEntries({ ...item, ...value, specimen }, context));
    }
  }
  return [...entries, ...notesOf(unwrapped(prose), origin)];
}

function listIn(
  section: Section,
  kind: 'allergies' | 'medications' | 'stopped' | 'problems',
  origin: Origin,
  context: ReadContext,
): Entry[] {
  const read = itemsOf(section).map(({ text, number }, index) => {
    const item = { place: `line ${number}`, at: origin.at, ref: origin.ref && `${origin.ref}#item${index}` };
    if (kind === 'allergies') return allergiesIn(text, item, context);
    return cue('nothing').is(text) || cue('unstated').is(text) ? [] : framed(kind, cellsOf(text).join(' '));
  });
  const sentences = read.filter((one) => typeof one === 'string');
  return [...read.filter((one) => typeof one !== 'string').flat(), ...notesOf(sentences, origin)];
}

/** A note, a letter or a report: its results as readings, and its words for the language pipeline. */
export function noteEntries(text: string, { at, ref }: Origin, context: ReadContext): Entry[] {
  const table = {};
  return sectionsOf(linesOf(text)).flatMap((section, index) => {
    const origin = { at, ref: ref && `${ref}#${index}` };
    const { kind } = section;
    if (kind === 'prose' || kind === 'urine') return proseIn(section, origin, context, table);
    if (kind !== 'family') return listIn(section, kind, origin, context);
    return remarkEntry(
      framed(
        'family',
        itemsOf(section)
          .map((item) => item.text)
          .join('; '),
      ),
      at,
      origin.ref,
    );
  });
}
