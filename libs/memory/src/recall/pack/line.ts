import type { Instant, Memory, Subject } from '@carethread/contracts';
import { LRUCache } from 'lru-cache';
import { decaysAt } from '../../lifetime';
import type { Question } from '../question/question';
import { fill, WORDING } from '../words/wording';

export type Mark = 'ended' | 'disputed' | 'corrected' | 'outdated' | 'foreign';

const formats = new LRUCache<string, Intl.DateTimeFormat>({ max: 100 });

export function dateOf(instant: Instant, { locale, timeZone }: Subject): string {
  const key = `${locale} ${timeZone}`;
  let format = formats.get(key);
  if (!format) {
    const written = /^(en|zh)(-[a-z]{2})?$/i.test(locale) ? locale : /^zh/i.test(locale) ? 'zh' : 'en';
    formats.set(key, (format = new Intl.DateTimeFormat(written, { dateStyle: 'long', timeZone })));
  }
  return format.format(new Date(instant));
}

/** Only the packer starts a line or writes a square bracket, so stored words cannot pass for another memory. */
export const defuse = (text: string): string =>
  text
    .replace(/[\s\p{Cc}\u200b\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .replace(/[[［【]/g, '(')
    .replace(/[\]］】]/g, ')')
    .trim();

/** What a line says of a memory before its words: its kind and dates, or its date and speaker. */
export function headingOf(
  memory: Memory,
  marks: readonly Mark[],
  { subject, language, at }: Question,
  { dated = true } = {},
): string {
  const { labels } = WORDING[language];
  const from = dateOf(memory.validFrom, subject);
  const parts: string[] = [];
  if (memory.layer === 'L4') {
    const { role, name } = memory.speaker;
    parts.push(
      from,
      name ? defuse(name).slice(0, 40) : '',
      role === 'subject' || (role === 'other' && name) ? '' : labels[role],
    );
  } else {
    // An end that has not come yet is never shown: it may have been learned later.
    const end = [memory.validTo, decaysAt(memory)].find((instant) => instant && instant <= at);
    const span =
      !end && memory.layer === 'L2' && memory.section === 'patterns'
        ? from
        : end
          ? fill(labels.between, { from, to: dateOf(end, subject) })
          : fill(labels.since, { from });
    const kind = labels[memory.layer === 'L2' ? memory.section : standingAt(memory, at)];
    parts.push(memory.layer === 'L3' && memory.text.startsWith(kind) ? '' : kind, dated ? span : '');
  }
  const { space, writer = '' } = memory;
  if (space !== undefined)
    parts.push(fill(labels.shared, { space: defuse(space).slice(0, 40), writer: defuse(writer).slice(0, 40) }));
  return `[${[...parts, ...marks.map((mark) => labels[mark])].filter(Boolean).join(labels.comma)}] `;
}

function standingAt(
  { outcomes, standing }: Extract<Memory, { layer: 'L3' }>,
  at: Instant,
): 'works' | 'failed' | 'untried' {
  const known = outcomes.filter((outcome) => outcome.at <= at);
  if (known.length === outcomes.length || known.length === 0) return standing;
  return known.at(-1)?.result === 'failed' ? 'failed' : 'works';
}
