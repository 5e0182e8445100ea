import { SaxesParser } from 'saxes';
import { type Source, UnreadableFileError } from '../reader';
import { decoded } from './decode';

/** Element names are without their prefix; attribute names keep it (`xsi:type`). */
export type XmlEvent =
  | { type: 'open'; name: string; attributes: Record<string, string | undefined>; line: number }
  | { type: 'text'; text: string }
  | { type: 'close'; name: string };

const MAX_DEPTH = 200;
const MAX_PROLOG_CHARS = 2 ** 20;
const MAX_TOKEN_CHARS = 32 * 2 ** 20;
/** Some iOS versions write both, and neither puts a value in doubt. */
const HARMLESS = /duplicate attribute|disallowed character\.$/;

/** Events in batches, since a promise for each would cost more than the parsing. No entity is ever resolved. */
export async function* xmlEvents(source: Source, options: { text?: boolean } = {}): AsyncIterable<XmlEvent[]> {
  const parser = new SaxesParser();
  let batch: XmlEvent[] = [];
  let depth = 0;
  let ended = false;
  const refuse = (cause: string): never => {
    throw new UnreadableFileError(`The XML ${cause} (line ${parser.line}).`);
  };
  parser.on('error', ({ message }) => {
    if (ended) refuse('is truncated: it ends before its last element is closed');
    if (message.includes('undefined entity')) refuse('uses an entity, and entities are never resolved');
    if (!HARMLESS.test(message)) refuse(`is malformed: ${message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 200)}`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) refuse(`is nested more than ${MAX_DEPTH} deep`);
    batch.push({ type: 'open', name: localName(name), attributes, line: parser.line });
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    batch.push({ type: 'close', name: localName(name) });
  });
  if (options.text ?? true) {
    parser.on('text', (text) => batch.push({ type: 'text', text }));
    parser.on('cdata', (text) => batch.push({ type: 'text', text }));
  }

  let unparsed = 0;
  for await (const piece of withoutProlog(decoded(source))) {
    parser.write(piece);
    unparsed = batch.length > 0 ? 0 : unparsed + piece.length;
    if (unparsed > MAX_TOKEN_CHARS) refuse('holds a single text or tag of more than 32 MB');
    if (batch.length > 0) yield batch;
    batch = [];
  }
  ended = true;
  parser.close();
}

/** The name of the root element, if this is the start of an XML document. */
export function xmlRootOf(text: string): string | undefined {
  const at = rootAt(text);
  return at < 0 ? undefined : localName(/^[^\s/>]*/.exec(text.slice(at + 1, at + 200))?.[0] ?? '');
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Declarations are passed over, not parsed, so a broken DTD does no harm. */
function rootAt(text: string): number {
  if (!text.trimStart().startsWith('<')) return -1;
  const marks = /<!--|<!ENTITY[^"'<>]{0,200}(["'])|<[\p{L}_]/gu;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (!mark[0].startsWith('<!')) return mark.index;
    const end = text.indexOf(mark[1] ?? '-->', marks.lastIndex);
    if (end < 0) break;
    marks.lastIndex = end + 1;
  }
  return -1;
}

async function* withoutProlog(pieces: AsyncIterable<string>): AsyncIterable<string> {
  let prolog: string | undefined = '';
  for await (const piece of pieces) {
    if (prolog === undefined) {
      yield piece;
      continue;
    }
    prolog += piece;
    const at = rootAt(prolog);
    if (at < 0 && prolog.length > MAX_PROLOG_CHARS) break;
    if (at < 0) continue;
    // Its line breaks stay, so that messages name the right line.
    yield prolog.slice(0, at).replace(/[^\n]+/g, '') + prolog.slice(at);
    prolog = undefined;
  }
  if (prolog !== undefined) throw new UnreadableFileError('The XML has no root element in its first megabyte.');
}
