// A document's own date, which is never its patient's birthday or the next appointment.
import { DateTime, Info } from 'luxon';
import type { Instant } from '@carethread/contracts';
import type { ReadContext } from '../reader';
import { cellsOf } from './cues';
import { type Field, fieldsIn } from './fields';

export interface Dating {
  at?: Instant;
  birthDate?: string;
  warning?: string;
}

const MONTHS = Info.months('short', { locale: 'en-US' }).map((name) => name.toLowerCase());
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]{0,6}\\.?`;
const DAY = '(?<day>\\d{1,2})(?:st|nd|rd|th)?';
const UNAMBIGUOUS = [
  /(?<!\d)(?<year>\d{4}) ?[-/.年] ?(?<month>\d{1,2}) ?[-/.月] ?(?<day>\d{1,2})(?!\d)/,
  /^(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  new RegExp(`(?<!\\d)${DAY}(?: of |[ -])?${MONTH},?[ -]?(?<year>\\d{4})`, 'i'),
  new RegExp(`\\b${MONTH} ${DAY},? (?<year>\\d{4})`, 'i'),
];
const NUMERIC = /(?<![\d/.-])(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)(?![\d/])/;
const CLOCK = /(?<![\d:])(\d{1,2}):(\d\d)(?::\d\d)? ?([ap]m)?/i;
/** A date with no label counts in a letterhead only. */
const LETTERHEAD_LINES = 20;

/** The order that the document's own dates prove, if they prove one. */
function provenOrder(text: string): 'dmy' | 'mdy' | undefined {
  const dates = [...text.matchAll(new RegExp(NUMERIC, 'g'))].map(([, first, , second]) => [
    Number(first),
    Number(second),
  ]);
  const dayFirst = dates.some(([first = 0, second = 0]) => first > 12 && first <= 31 && second <= 12);
  const monthFirst = dates.some(([first = 0, second = 0]) => second > 12 && second <= 31 && first <= 12);
  return dayFirst === monthFirst ? undefined : dayFirst ? 'dmy' : 'mdy';
}

function dateIn(text: string, order: string, { timeZone: zone, now }: ReadContext) {
  const [, hour, minute, half] = CLOCK.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour ?? 12);
  const on = (year: number, month: number, day: number, ambiguous = false) => {
    const time = DateTime.fromObject({ year, month, day, hour: hours, minute: Number(minute ?? 0) }, { zone });
    return time.isValid && year >= 1900 && year < 9000 ? { time, ambiguous } : undefined;
  };
  const { year, month = '', day } = UNAMBIGUOUS.map((shape) => shape.exec(text)?.groups).find(Boolean) ?? {};
  if (year) return on(Number(year), Number(month) || MONTHS.indexOf(month.toLowerCase()) + 1, Number(day));
  const [, first, , second, last] = NUMERIC.exec(text) ?? [];
  if (!last) return undefined;
  const [a, b] = [Number(first), Number(second)];
  const century = last.length === 4 ? 0 : Number(last) <= Number(now.slice(2, 4)) ? 2000 : 1900;
  const dayFirst = a > 12 || (b <= 12 && order !== 'mdy');
  return on(century + Number(last), dayFirst ? b : a, dayFirst ? a : b, a !== b && a <= 12 && b <= 12);
}

export function datingOf(lines: string[], context: ReadContext): Dating {
  const settled = provenOrder(lines.join('\n')) ?? context.dateOrder;
  const order = settled ?? (/^en(?:[-_](?:US|PH))?$/i.test(context.locale) ? 'mdy' : 'dmy');
  const parsed = lines.map(fieldsIn);
  const fields = parsed.flatMap((line) => line.fields);
  const unlabelled = parsed
    .slice(0, LETTERHEAD_LINES)
    .flatMap(({ rest }) => cellsOf(rest))
    .filter(
      (cell) =>
        cell.length <= 60 && !/\b(?:born|dob|birth|next|due|until|since|follow)|出生|复[查诊]|下次|[.。]$/i.test(cell),
    );
  const valuesOf = (kind: Field['kind']) => fields.filter((field) => field.kind === kind).map(({ value }) => value);
  const firstDate = (values: string[]) =>
    values.flatMap((value) => {
      const date = dateIn(value, order, context);
      return date ? [{ ...date, value, guessed: date.ambiguous && !settled }] : [];
    })[0];
  const own = firstDate([...valuesOf('taken'), ...valuesOf('written'), ...unlabelled, ...valuesOf('printed')]);
  const birth = firstDate(valuesOf('birth'));
  return {
    at: own?.time.toJSDate().toISOString(),
    // A guess must not get the subject's own letter refused as another's.
    birthDate: birth && !birth.guessed ? birth.time.toISODate() : undefined,
    warning: own?.guessed
      ? `The date "${own.value}" was read as ${own.time.toISODate()}, by the subject's locale. Give dateOrder to read it otherwise.`
      : undefined,
  };
}
