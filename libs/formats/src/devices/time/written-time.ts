import { entriesOf, rowsOf } from '@carethread/clinical';
import table from './time-words.tsv?raw';
import { DAY, HOUR, MINUTE } from './zone';

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** A time as a cell writes it. */
export interface WrittenTime {
  /** Days since 1970 under each order that gives a real date. */
  days?: Partial<Record<DateOrder, number>>;
  /** Milliseconds since midnight. */
  clock?: number;
  /** Milliseconds ahead of UTC. */
  offset?: number;
}

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'nb', 'pl', 'ru', 'tr'];
const WORDS = new Map(rowsOf(table).flatMap(([meaning = '', all]) => entriesOf(all).map((word) => [word, meaning])));
const HALVES = [...WORDS].filter(([, meaning]) => Number.isNaN(Number(meaning))).map(([word]) => word);
const HALF = new RegExp(`(?<![a-z])(${HALVES.join('|').replaceAll('.', '\\.')})(?![a-z])`);
const CLOCK = /(?<![\d+])(\d{1,2}) ?[:h时時点] ?(\d\d)(?:[:分](\d\d)(?:[.,](\d{1,9}))?秒?|分)?(?!\d)/;
const DOTTED_CLOCK = /(?<= )(\d{1,2})\.(\d\d)(?:\.(\d\d))?(?= |$)/;
const OFFSET = /([+-])(\d{1,2}):?(\d\d)?(?![\d/.-])/;
const ISO = /^(\d{4})-(\d\d)-(\d\d)[ T](\d\d):(\d\d)(?::(\d\d))?(?: ?([+-])(\d\d):?(\d\d))?$/;
const EXCEL_1970 = 25_569;

let months: Map<string, number> | undefined;

export function writtenTimeOf(cell: string): WrittenTime | undefined {
  const iso = ISO.exec(cell);
  if (iso) {
    const [day, clock] = [dayOf(iso[1], iso[2], iso[3]), clockOf(iso[4], iso[5], iso[6])];
    if (day === undefined || clock === undefined) return undefined;
    return { days: certain(day), clock, offset: iso[7] ? signed(iso[7], iso[8], iso[9]) : undefined };
  }
  if (cell.length > 80) return undefined;
  const text = cell.normalize('NFKC').toLowerCase().replace(/−/g, '-').replace(/\s+/g, ' ').trim();
  if (/^\d+([.,]\d+)?(e\+?\d\d?)?$/.test(text)) return numericTimeOf(text.replace(',', '.'));
  return wordedTimeOf(
    text.replace(/^(\d{4})(\d\d)(\d\d)(?:[t _](\d\d):?(\d\d):?(\d\d)?)/, '$1-$2-$3 $4:$5:$6').replace(/:(?!\d)/, ''),
  );
}

/** "+02:00", "GMT-5" or "CET", as milliseconds ahead of UTC. */
export function offsetOf(text: string): number | undefined {
  const written = OFFSET.exec(text);
  if (written) return signed(written[1], written[2], written[3]);
  const minutes = (text.toLowerCase().match(/[a-z]+/g) ?? []).map((word) => Number(WORDS.get(word)));
  const named = minutes.find(Number.isFinite);
  return named === undefined ? undefined : named * MINUTE;
}

/** Seconds or milliseconds since 1970, a compact date, or a spreadsheet's count of days. */
function numericTimeOf(text: string): WrittenTime | undefined {
  const compact = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?$/.exec(text);
  if (compact) {
    const day = dayOf(compact[1], compact[2], compact[3]);
    const clock = compact[4] ? clockOf(compact[4], compact[5], compact[6]) : undefined;
    return day === undefined ? undefined : { days: certain(day), clock };
  }
  // A spreadsheet that shortened a number to 1.7E+09 has lost the time.
  if (/^[\d.]{1,9}e/.test(text)) return undefined;
  const number = Number(text);
  const fraction = Math.round((number % 1) * 86_400) * 1000;
  if (number < 1 && text.includes('.')) return { clock: fraction };
  if (number > 20_000 && number < 80_000) {
    return { days: certain(Math.floor(number) - EXCEL_1970), clock: fraction || undefined };
  }
  const scale = [1000, 1, 1e-3, 1e-6].find((each) => number * each > 3e11 && number * each < 5e12);
  if (!scale) return undefined;
  const instant = Math.round(number * scale);
  return { days: certain(Math.floor(instant / DAY)), clock: instant % DAY, offset: 0 };
}

function wordedTimeOf(text: string): WrittenTime | undefined {
  const half = HALF.exec(text)?.[1];
  const plain = half ? text.replace(HALF, ' ').replace(/^(.*?\b\d{1,2}) {0,2}$/, withMinutes) : text;
  const time = CLOCK.exec(plain) ?? DOTTED_CLOCK.exec(plain);
  if (!time) {
    const days = daysOf(plain);
    return days && { days };
  }
  const clock = clockOf(hourOf(Number(time[1]), WORDS.get(half ?? '')), time[2], time[3], time[4]);
  const [before, after] = [plain.slice(0, time.index), plain.slice(time.index + time[0].length)];
  const date = `${before} ${after.replace(OFFSET, '')}`;
  const days = daysOf(date);
  if (clock === undefined || (!days && /\d/.test(date))) return undefined;
  return { days, clock, offset: offsetOf(after) };
}

/** "8 pm" has no minutes. */
const withMinutes = (all: string, start: string) => (/[:.h]\d\d$/.test(start) ? all : `${start}:00`);

function hourOf(hour: number, half?: string): number {
  if (!half || hour > 12) return hour;
  if (half === 'noon') return hour < 10 ? hour + 12 : hour;
  return (hour % 12) + (half === 'pm' ? 12 : 0);
}

function daysOf(text: string): WrittenTime['days'] {
  const [a = '', b = '', c, ...more] = text.match(/\d+/g) ?? [];
  if (more.length > 0) return undefined;
  if (c === undefined) {
    // The last name, since a weekday comes first and may look like a month: "mar., 4 feb. 2025".
    const month = (text.match(/\p{L}+/gu) ?? []).map(monthOf).findLast(Boolean);
    return certain(a.length === 4 ? dayOf(a, month, b) : dayOf(b, month, a));
  }
  if (a.length === 4 || /[年년]/.test(text)) return certain(dayOf(a, b, c));
  const days = { dmy: dayOf(c, b, a), mdy: dayOf(c, a, b), ymd: dayOf(a, b, c) };
  // No country writes the month first with full stops.
  if (days.dmy !== undefined && /\d\. ?\d+\./.test(text)) days.mdy = undefined;
  return (days.dmy ?? days.mdy ?? days.ymd) === undefined ? undefined : days;
}

function monthOf(word: string): number | undefined {
  months ??= new Map(
    LANGUAGES.flatMap((language) =>
      (['long', 'short'] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(language, { month, day: 'numeric', timeZone: 'UTC' });
        return Array.from({ length: 12 }, (_, n): [string, number] => {
          const name = format.formatToParts(Date.UTC(2001, n)).find(({ type }) => type === 'month')?.value ?? '';
          return [name.toLowerCase().replace('.', ''), n + 1];
        });
      }),
    ),
  );
  return months.get(word);
}

type Digits = string | number | undefined;

function dayOf(year = '', month: Digits, day = ''): number | undefined {
  if ((year.length !== 2 && year.length !== 4) || day.length > 2) return undefined;
  const fullYear = Number(year) + (year.length === 4 ? 0 : Number(year) < 50 ? 2000 : 1900);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  const real = fullYear >= 1900 && date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return real ? date.getTime() / DAY : undefined;
}

function clockOf(hour: Digits, minute: Digits, second: Digits = 0, fraction = '0'): number | undefined {
  const clock = Number(hour) * HOUR + Number(minute) * MINUTE + Math.round(Number(`${second}.${fraction}`) * 1000);
  return clock <= DAY && Number(minute) < 60 && Number(second) <= 60 ? clock : undefined;
}

const certain = (day?: number) => (day === undefined ? undefined : { dmy: day, mdy: day, ymd: day });
const signed = (sign: Digits, hours: Digits, minutes: Digits = 0) =>
  (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);

/** For formats that write one unambiguous way: the instant, or NaN. */
export function instantOf(cell: string, inZone: (wall: number) => number): number {
  const { days, clock = 0, offset } = writtenTimeOf(cell) ?? {};
  if (days?.ymd === undefined || days.ymd !== days.dmy) return NaN;
  const wall = days.ymd * DAY + clock;
  return offset === undefined ? inZone(wall) : wall - offset;
}
