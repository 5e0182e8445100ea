import iconv from 'iconv-lite';
import { skipped } from '../records';
import { attachment, type Attachment, fields, list, period, status, text } from './datatypes';
import type { Reading, ResourceReader } from './reading';

const document = fields({ status, date: text, context: fields({ period }), content: list(fields({ attachment })) });
const ENTITIES: Record<string, string | undefined> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' };

/** The text of an attachment that is in the file. An address outside it is never fetched. */
export function textOf(given: Attachment, reading: Reading): string | undefined {
  const binary = given.data ? undefined : reading.resolve({ reference: given.url });
  const { contentType = 'text/plain', data } = attachment.safeParse(binary?.json).data ?? given;
  if (!data || !/^(?:text\/(?:plain|markdown|html)|application\/xhtml)/i.test(contentType)) return undefined;
  const charset = /charset="?([\w-]+)/i.exec(contentType)?.[1] ?? '';
  const words = iconv.decode(Buffer.from(data, 'base64'), iconv.encodingExists(charset) ? charset : 'utf-8');
  return (/html/i.test(contentType) ? withoutMarkup(words) : words).trim() || undefined;
}

const withoutMarkup = (html: string): string =>
  html
    .replace(/<(style|script)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(?:p|div|br|li|tr|h\d)\b[^<>]*>/gi, '\n')
    .replace(/<[a-z/!][^<>]*>/gi, ' ')
    .replace(/&(\w{2,4});|&#(\d{2,5});/g, (whole, name: string, point?: string) =>
      point ? String.fromCodePoint(Number(point)) : (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || whole,
    );

export const readDocument: ResourceReader = (reading) => {
  const { item, time, context } = reading;
  const resource = document.parse(reading.json);
  if (resource.status === 'superseded') return [skipped(item, 'The document is superseded.')];
  const words = resource.content?.map(({ attachment = {} }) => textOf(attachment, reading)).find(Boolean);
  if (!words)
    return [skipped(item, 'The document holds no plain text or HTML. Import its attachment as a file of its own.')];
  const at = time(resource.context?.period?.start, resource.date) ?? context.now;
  return [{ type: 'note', ...(item.ref && { ref: item.ref }), at, text: words }];
};
