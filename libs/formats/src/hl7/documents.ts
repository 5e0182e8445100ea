// Reports and letters that travel in OBX segments, as lines of text or as an attachment.
import type { Entry } from '../entry';
import { noteEntries, type Origin } from '../notes/note-entries';
import { isPdf, pdfText } from '../notes/pdf';
import { sourceOf, UnreadableFileError } from '../reader';
import { wholeText } from '../text';
import { type Scene, skipped } from './scene';
import type { Segment } from './segment';

/** Text up to this long is a test's value, such as "Negative". */
const VALUE_CHARS = 80;

const textOf = (obx: Segment) =>
  obx
    .all(5)
    .map(({ text }) => text)
    .join('\n');

/** `run` is consecutive segments of one type and code. */
export function isDocument(run: Segment[], scene: Scene): boolean {
  const type = run[0]?.code(2) ?? '';
  if (type === 'ED' || type === 'RP') return true;
  if (!['TX', 'FT', 'ST', ''].includes(type)) return false;
  if (scene.type === 'MDM') return true;
  const texts = run.map(textOf);
  const isLong = texts.some((text) => text.length > VALUE_CHARS || text.includes('\n'));
  return isLong || (run.length > 1 && texts.some((text) => /\p{L}{3} \p{L}|\p{Script=Han}{4}/u.test(text)));
}

async function attachedText(obx: Segment): Promise<string> {
  const [, type = '', subtype = '', encoding = '', data = ''] = obx.field(5).components;
  if (obx.code(2) === 'RP') throw new UnreadableFileError('It points to a document elsewhere, which is never fetched.');
  if (encoding.toUpperCase() === 'A') return data;
  const bytes = Buffer.from(data, encoding.toUpperCase() === 'HEX' ? 'hex' : 'base64');
  if (isPdf(bytes)) return pdfText(bytes);
  if (!/^te?xt$/i.test(type) || !/^(?:plain|txt)?$/i.test(subtype))
    throw new UnreadableFileError('The attachment is neither plain text nor a PDF.');
  return wholeText(sourceOf(bytes), bytes.length);
}

export async function documentsIn(segments: Segment[], origin: Origin, scene: Scene): Promise<Entry[]> {
  const unread: Entry[] = [];
  const lines: string[] = [];
  for (const obx of segments) {
    try {
      lines.push(['ED', 'RP'].includes(obx.code(2)) ? await attachedText(obx) : textOf(obx));
    } catch (error) {
      // The coded results beside an attachment are good without it.
      if (!(error instanceof UnreadableFileError)) throw error;
      unread.push(...skipped(obx, error.message));
    }
  }
  return [...unread, ...noteEntries(lines.join('\n'), origin, scene.context)];
}
