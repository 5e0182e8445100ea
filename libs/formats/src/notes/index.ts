import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entry } from '../entry';
import { type Head, type ReadContext, type Reader, UnreadableFileError } from '../reader';
import { headOf, wholeBytes, wholeText } from '../text';
import { datingOf } from './dating';
import { linesOf, noteEntries } from './note-entries';
import { isPdf, pdfText } from './pdf';

const PDF_BYTES = 32 * 2 ** 20;
const TEXT_BYTES = 2 ** 20;
const TEXT_CHARS = 300_000;

/** Text that some program wrote, and that no reader took. Read as a note, it would be stored as nonsense. */
const NOT_PROSE: [RegExp, string][] = [
  [/^\{\\rtf/, 'The file is RTF, which is not read. Save it as plain text or PDF.'],
  [/^<(?:!doctype html|html)/i, 'The file is a web page, which is not read. Save it as plain text or PDF.'],
  [/^<[?!a-z]/i, 'The file is XML, but broken or of a kind that is not read.'],
  [
    /^(?:\{\s*(?:["'}]|\w+:|$)|\[\s*(?:[[{"\]]|$|[\d.]+\s*,))/,
    'The file is JSON, but broken or of a kind that is not read.',
  ],
  [/^(?:MSH|PID|OB[RX]|EVN|ORC|PV1)\|/m, 'The file has HL7 v2 segments, but does not start with a whole MSH segment.'],
];

function isDelimited(text: string): boolean {
  const lines = text.split(/[\r\n]+/, 50).filter((line) => line.trim() !== '');
  // In prose a space follows a comma.
  const rows = lines.filter((line) => /[,;](?=[^\s\p{Script=Han}])(?!\d{3}\b)/u.test(line) && !/[.。!?]$/.test(line));
  return rows.length > lines.length * 0.6 && (lines.length > 1 || !text.includes(', '));
}

function faultOf(text: string): string | undefined {
  const start = text.trimStart().slice(0, 4096);
  const unprintable = start.match(/(?![\t\n\f\r])[\p{Cc}\p{Co}\p{Cn}\uFFFD]/gu)?.length ?? 0;
  if (unprintable > start.length / 50) return 'The file is binary, and of a kind that is not read.';
  if (!/\p{L}/u.test(start)) return 'The file holds no words.';
  const known = NOT_PROSE.find(([shape]) => shape.test(start))?.[1];
  return (
    known ??
    (isDelimited(start) ? 'The file is a CSV table, but its columns are not recognised. Give a mapping.' : undefined)
  );
}

async function* documentEntries(text: string, context: ReadContext): AsyncIterable<Entry> {
  if (text.length > TEXT_CHARS)
    throw new UnreadableFileError(
      `The document has ${text.length} characters, and the limit is ${TEXT_CHARS}. Split it.`,
    );
  const { at, birthDate, warning } = datingOf(linesOf(text), context);
  await nextTurn();
  if (birthDate) yield { type: 'patient', key: `born ${birthDate}`, identifiers: [], birthDate };
  if (warning) yield { type: 'warning', text: warning };
  if (!at) yield { type: 'warning', text: 'The document gives no date of its own, so it is dated by its import.' };
  yield* noteEntries(text, { at: at ?? context.now }, context);
}

export const pdfReader: Reader = {
  recognise: ({ bytes }: Head) => (isPdf(bytes) ? 'pdf' : undefined),

  async *read(source, context) {
    yield* documentEntries(await pdfText(await wholeBytes(source, PDF_BYTES)), context);
  },
};

/** The last resort. It takes whatever is left, in order to say why most of that is refused. */
export const textReader: Reader = {
  recognise: ({ text }: Head) => (text.trim() === '' ? undefined : 'text'),

  async *read(source, context) {
    const fault = faultOf((await headOf(source)).text);
    if (fault) throw new UnreadableFileError(fault);
    yield* documentEntries(await wholeText(source, TEXT_BYTES), context);
  },
};
