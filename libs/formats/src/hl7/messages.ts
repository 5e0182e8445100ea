// Cuts a file, a batch or a captured MLLP stream into messages.
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { type Head, type Source, UnreadableFileError } from '../reader';
import { decoded, headOf } from '../text';
import { delimitersOf, Segment, type Syntax } from './segment';

export interface Message {
  header: Segment;
  segments: Segment[];
  /** The file ends within its last segment, with no line ending. */
  open?: boolean;
}

const MESSAGE_CHARS = 16 * 2 ** 20;
const MESSAGE_SEGMENTS = 20_000;
/** A header may follow this many lines of comment or title. */
const PREAMBLE_LINES = 10;
// eslint-disable-next-line no-control-regex -- MLLP's start and end bytes, and the end-of-file mark of DOS
const LINE_END = /\r\n|[\r\n\x0b\x1c\x1a]/;
const SEGMENT_NAME = /^[A-Z][A-Z\d]{2}$/;
const CHARACTER_SETS: Record<string, string> = { 'BIG-5': 'big5', 'KS X 1001': 'euc-kr', 'GB 18030-2000': 'gb18030' };

/** The file's first MSH, FHS or BHS line. */
export const firstHeader = ({ text }: Head): string | undefined =>
  text
    .trimStart()
    .split(LINE_END, PREAMBLE_LINES)
    .map((line) => line.trimStart())
    .find(delimitersOf);

/** MSH-18, if it names a legacy encoding. Many senders name one and send Unicode, which the bytes then show. */
function declaredEncoding(head: Head): string | undefined {
  // The head may end inside a character.
  const whole = head.bytes.subarray(0, head.bytes.findLastIndex((byte) => byte < 0x80) + 1);
  if (head.bytes.includes(0) || (isUtf8(whole) && whole.some((byte) => byte > 0x7f))) return undefined;
  const line = head.text.split(LINE_END).find((text) => text.startsWith('MSH'));
  const name = line?.split(line.charAt(3))[17]?.trim().toUpperCase() ?? '';
  const encoding = CHARACTER_SETS[name] ?? name.replace(/^8859\/1$/, 'windows-1252').replace('8859/', 'iso-8859-');
  return /ASCII|UNICODE|UTF|UCS|^HEX|^BASE64|^BINARY/.test(name) || !iconv.encodingExists(encoding)
    ? undefined
    : encoding;
}

async function* linesOf(pieces: AsyncIterable<string>): AsyncIterable<string[]> {
  let rest = '';
  let afterReturn = false;
  for await (const piece of pieces) {
    const lines = (afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece).split(LINE_END);
    afterReturn = piece.endsWith('\r');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    if (rest.length > MESSAGE_CHARS) throw new UnreadableFileError('A segment is over the limit of 16 MB.');
    yield lines;
  }
  yield [rest];
}

/** Gathers lines into messages, and checks a batch against its trailer. */
class Assembler {
  private syntax?: Syntax;
  private lines: { text: string; number: number }[] = [];
  private chars = 0;
  private inBatch?: { line: number; messages: number };

  constructor(private readonly decode: Syntax['decode']) {}

  /** Returns the message that this line ends, if any. */
  take(raw: string, number: number): Message | undefined {
    // Files that were joined keep their byte-order marks, which count as white space.
    const text = raw.trimStart();
    const name = text.slice(0, 3);
    const delimiters = delimitersOf(text);
    const isSegment = SEGMENT_NAME.test(name) && (text.length === 3 || text[3] === this.syntax?.field);
    if (name === 'MSH' && isSegment && !delimiters) throw refusal(number, 'the MSH segment has no encoding characters');
    if (!delimiters && !(isSegment && (name === 'BTS' || name === 'FTS'))) {
      if (text !== '') this.append(text, number, isSegment);
      return undefined;
    }
    const message = this.finish();
    if (delimiters) this.syntax = { ...delimiters, decode: this.decode };
    if (name === 'MSH') this.lines.push({ text, number });
    this.count(name, text, number);
    return message;
  }

  end(): Message | undefined {
    if (this.inBatch) throw refusal(this.inBatch.line, 'the batch has no BTS trailer, so the file is cut short');
    return this.finish();
  }

  private append(text: string, number: number, isSegment: boolean): void {
    const last = this.lines.at(-1);
    if (!last && isSegment) throw refusal(number, `the ${text.slice(0, 3)} segment follows no MSH`);
    if (!last) return;
    this.chars += text.length;
    if (this.chars > MESSAGE_CHARS || this.lines.length >= MESSAGE_SEGMENTS)
      throw refusal(number, `the message is over the limit of 16 MB or ${MESSAGE_SEGMENTS} segments`);
    if (isSegment && text.startsWith('ADD')) last.text += text.slice(4);
    else if (isSegment) this.lines.push({ text, number });
    // A report's own line break, which its sender did not escape.
    else if (!text.startsWith('#')) last.text += `\n${text}`;
  }

  private count(name: string, text: string, line: number): void {
    if (name === 'BHS') this.inBatch = { line, messages: 0 };
    else if (name === 'MSH' && this.inBatch) this.inBatch.messages++;
    else if (name !== 'MSH') {
      const stated = name === 'BTS' ? Number.parseInt(text.slice(4), 10) : 0;
      if (this.inBatch && stated > this.inBatch.messages)
        throw refusal(
          line,
          `BTS-1 counts ${stated} messages and the batch holds ${this.inBatch.messages}, so some are missing`,
        );
      this.inBatch = undefined;
    }
  }

  private finish(): Message | undefined {
    const { syntax, lines } = this;
    this.lines = [];
    this.chars = 0;
    const [header, ...segments] = syntax ? lines.map(({ text, number }) => new Segment(text, number, syntax)) : [];
    return header && { header, segments };
  }
}

export const refusal = (line: number, cause: string) => new UnreadableFileError(`HL7 line ${line}: ${cause}.`);

export async function* messagesOf(source: Source): AsyncIterable<Message> {
  const encoding = declaredEncoding(await headOf(source));
  const assembler = new Assembler((bytes) =>
    iconv.decode(bytes, encoding ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252')),
  );
  let number = 0;
  let lastLine = '';
  for await (const lines of linesOf(decoded(source, encoding))) {
    for (const line of lines) {
      const message = assembler.take(line, ++number);
      lastLine = line;
      if (message) yield message;
    }
  }
  if (/^[A-Z][A-Z\d]{0,2}$/.test(lastLine))
    throw refusal(number, 'the file is cut short, within the name of a segment');
  const last = assembler.end();
  if (last) yield { ...last, open: lastLine.trim() !== '' };
}
