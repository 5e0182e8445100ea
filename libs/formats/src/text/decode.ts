import { isAscii } from 'node:buffer';
import { setImmediate } from 'node:timers/promises';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { type Head, type Source, UnreadableFileError } from '../reader';

const PIECE_BYTES = 64 * 1024;
const DOUBLE_BYTE = ['GB18030', 'Big5', 'Shift_JIS', 'EUC-KR'];
/** chardet gives this to any encoding that a short sample merely fits. */
const NO_EVIDENCE = 10;

/** The text in pieces of bounded size, without a byte-order mark. `encoding` is for a format that declares its own. */
export async function* decoded(source: Source, encoding?: string): AsyncIterable<string> {
  let decoder = encoding && iconv.encodingExists(encoding) ? iconv.getDecoder(encoding) : undefined;
  for await (const piece of piecesOf(source)) {
    // ASCII reads the same in all that we take, so the choice waits for the first piece that can tell.
    if (!decoder && (!isAscii(piece) || piece.includes(0))) decoder = iconv.getDecoder(encodingOf(piece));
    yield decoder ? decoder.write(piece) : piece.toString('latin1');
  }
  const rest = decoder?.end();
  if (rest) yield rest;
}

export async function wholeText(source: Source, limitBytes: number, encoding?: string): Promise<string> {
  refuseAbove(source, limitBytes);
  let text = '';
  for await (const piece of decoded(source, encoding)) text += piece;
  return text;
}

export async function wholeBytes(source: Source, limitBytes: number): Promise<Buffer> {
  refuseAbove(source, limitBytes);
  const chunks: Uint8Array[] = [];
  for await (const chunk of source.bytes()) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** The first 64 KB. */
export async function headOf(source: Source): Promise<Head> {
  const chunks: Uint8Array[] = [];
  if (source.size > 0)
    for await (const chunk of source.bytes(0, Math.min(source.size, PIECE_BYTES))) chunks.push(chunk);
  const bytes = Buffer.concat(chunks);
  return { bytes, text: iconv.decode(bytes, encodingOf(bytes)) };
}

export function refuseAbove(source: Source, limitBytes: number): void {
  if (source.size <= limitBytes) return;
  const megabytes = (bytes: number) => `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
  throw new UnreadableFileError(
    `The file is ${megabytes(source.size)}, and the limit for its format is ${megabytes(limitBytes)}. Split it.`,
  );
}

/** A copy that does not keep alive the whole piece of text that `text` was sliced from. */
export const detached = (text: string): string => Buffer.from(text).toString();

async function* piecesOf(source: Source): AsyncIterable<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of source.bytes()) {
    held = held.length > 0 ? Buffer.concat([held, chunk]) : Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    for (; held.length >= PIECE_BYTES; held = held.subarray(PIECE_BYTES)) {
      yield held.subarray(0, PIECE_BYTES);
      // A source in memory never waits, and a long parse would keep every other request waiting.
      await setImmediate();
    }
  }
  if (held.length > 0) yield held;
}

function encodingOf(sample: Buffer): string {
  const start = sample.toString('hex', 0, 3);
  if (start === 'efbbbf') return 'utf-8';
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  if (sample.includes(0) && sample.filter((byte) => byte === 0).length > sample.length / 8) return 'utf-16';
  if (fits('utf-8', sample)) return 'utf-8';
  const declared = /^<\?xml[^>]{0,80}encoding=["']([\w-]+)/.exec(sample.toString('latin1', 0, 120))?.[1];
  if (declared && !/^utf/i.test(declared) && iconv.encodingExists(declared)) return declared;
  return legacyEncodingOf(sample);
}

/** An export is mostly digits with a few words in its header, which is too little for chardet alone. */
function legacyEncodingOf(sample: Buffer): string {
  const runs = sample.toString('latin1').match(/[\x80-\xff]+/g) ?? [];
  const accentsOnly = runs.filter((run) => run.length === 1).length * 2 > runs.length;
  if (accentsOnly && !(runs.some((run) => run.length > 3) && fits('Shift_JIS', sample))) return 'windows-1252';
  const ranked = analyse(sample).filter(({ confidence }) => confidence > NO_EVIDENCE);
  const likely = ranked.map(({ name }) => name as string).filter((name) => DOUBLE_BYTE.includes(name));
  const doubleByte = [...likely, ...DOUBLE_BYTE].find((name) => fits(name, sample) && !isFalseKorean(name, sample));
  const inWords = runs.some((run) => run.length > 2);
  if (doubleByte && (inWords || !/[a-z][\x80-\xff]{2}[a-z]/.test(sample.toString('latin1')))) return doubleByte;
  return inWords && ranked.some(({ name }) => name === 'windows-1251') ? 'windows-1251' : 'windows-1252';
}

/** Short GBK text is often valid EUC-KR too, but then reads as Hangul strewn with Chinese characters. */
function isFalseKorean(encoding: string, sample: Buffer): boolean {
  if (encoding !== 'EUC-KR') return false;
  const text = iconv.decode(sample, encoding);
  return (text.match(/\p{sc=Han}/gu)?.length ?? 0) * 4 > (text.match(/\p{sc=Hangul}/gu)?.length ?? 0);
}

function fits(encoding: string, sample: Buffer): boolean {
  try {
    // As a stream, because a sample may end inside a character.
    new TextDecoder(encoding, { fatal: true }).decode(sample, { stream: sample.length >= PIECE_BYTES });
    return true;
  } catch {
    return false;
  }
}
