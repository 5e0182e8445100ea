import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entry } from '../entry';
import { type Head, type ReadContext, type Reader, UnreadableFileError } from '../reader';
import { wholeBytes, wholeText } from '../text';
import { datingOf } from './dating';
import { linesOf, noteEntries } from './note-entries';
import { isPdf, pdfText } from './pdf';

const PDF_BYTES = 32 * 2 ** 20;
const TEXT_BYTES = 2 ** 20;
const TEXT_CHARS = 300_000;

/** XML or JSON that no reader took, perhaps for being broken. Read as a note, it would be stored as nonsense. */
const MARKUP = /^(?:<[?!a-z]|\{\s*(?:["'}]|\w+:|$)|\[\s*(?:[[{"\]]|$|[\d.]+\s*,))/i;

/** The same under a comment, or in the fence that a chat puts around code. */
const WRAPPED_RECORD = /"resourceType"\s?:|<(?:ClinicalDocument|HealthData)\b/;

function isDelimited(text: string): boolean {
  const lines = text.split(/[\r\n]+/, 50).filter((line) => line.trim() !== '');
  // In prose a space follows a comma.
  const rows = lines.filter((line) => /[,;](?=[^\s\p{Script=Han}])(?!\d{3}\b)/u.test(line) && !/[.。!?]$/.test(line));
  return rows.length > lines.length * 0.6 && (lines.length > 1 || !text.includes(', '));
}

function isProse(text: string): boolean {
  const start = text.trimStart().slice(0, 4096);
  const unprintable = start.match(/(?![\t\n\f\r])[\p{Cc}\p{Co}\p{Cn}\uFFFD]/gu)?.length ?? 0;
  return (
    unprintable <= start.length / 50 &&
    /\p{L}/u.test(start) &&
    !MARKUP.test(start) &&
    !WRAPPED_RECORD.test(start) &&
    !isDelimited(start)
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

/** The last resort, which leaves alone whatever a program wrote. */
export const textReader: Reader = {
  recognise: ({ text }: Head) => (isProse(text) ? 'text' : undefined),

  async *read(source, context) {
    yield* documentEntries(await wholeText(source, TEXT_BYTES), context);
  },
};
