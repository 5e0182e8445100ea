import { metricOf, unitOf } from '@carethread/clinical';
import type { ReadingEntry } from '../../entry';
import { folded, wordsFor } from './vocabulary';

export interface CellValue {
  value: number;
  /** What "1,234" or "1.234" is if its mark parts thousands; `value` takes it for a decimal mark. */
  grouped?: number;
  /** The last comma or full stop in it. */
  mark?: string;
  unit?: string;
  comparator?: ReadingEntry['comparator'];
}

const WORDS = wordsFor(['high', 'low', 'blank']);
const COMPARATORS = new Map<string, CellValue['comparator']>([
  ['<', '<'],
  ['<=', '<='],
  ['≤', '<='],
  ['>', '>'],
  ['>=', '>='],
  ['≥', '>='],
]);
const NUMBER = /^([<>]=?|[≤≥])? ?([+-]?(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)[\d.,]*|[\d.,]*\d[.,]?)(?:e[+-]?\d+)?) ?(.*)$/i;
const TWO_UNITS = /^(\d+) ?([^\d\s.,]+) ?(\d+(?:\.\d+)?) ?([^\d\s]*)$/;
/** The smaller unit that may follow each, as in "7 h 30 min" and "11 st 4 lb", and how many of it make one. */
const SUBDIVISIONS = new Map([
  ['hours', 60],
  ['stone', 14],
  ['ft', 12],
]);

/** A word that stands where a number would. */
export const wordIn = (cell: string): string | undefined =>
  /\d/.test(cell) ? undefined : folded(cell) === '' ? 'blank' : WORDS.get(folded(cell));

export function valueOf(cell: string, metric: string): CellValue | undefined {
  if (/^\d{1,15}$/.test(cell)) return { value: Number(cell) };
  if (cell.length > 40) return undefined;
  const text = cell.normalize('NFKC').replace('−', '-').trim();
  const duration = metric === 'sleep' && /^(\d{1,2}):(\d\d)(?::(\d\d))?$/.exec(text);
  if (duration)
    return { value: Number(duration[1]) + Number(duration[2]) / 60 + Number(duration[3] ?? 0) / 3600, unit: 'hours' };
  const [, whole, larger = '', part] = TWO_UNITS.exec(text) ?? [];
  const parts = SUBDIVISIONS.get(unitOf(larger) ?? '');
  if (parts) return { value: Number(whole) + Number(part) / parts, unit: unitOf(larger) };

  const [, sign = '', digits, suffix = ''] = NUMBER.exec(text) ?? [];
  const number = digits === undefined ? undefined : numberOf(digits.replace(/[ '’]/g, ''));
  // Laboratories flag a result with an arrow, a star, H or L.
  const written = suffix.replace(/ ?[↑↓*]$/, '');
  const isFlag = /^[HL]$/.test(written) && !metricOf(metric)?.units.includes(unitOf(written) ?? '');
  const unit = written && !isFlag ? unitOf(written) : undefined;
  if (!number || (written && !isFlag && !unit)) return undefined;
  return { ...number, unit, comparator: COMPARATORS.get(sign) };
}

function numberOf(digits: string): Pick<CellValue, 'value' | 'grouped' | 'mark'> | undefined {
  const marks = digits.match(/[.,]/g) ?? [];
  const mark = marks.at(-1);
  const bare = Number(digits.replace(/[.,]/g, ''));
  if (marks.length <= 1) {
    const value = Number(digits.replace(',', '.'));
    return { value, mark, grouped: /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) ? bare : undefined };
  }
  if (/^\d{1,3}((,\d{3})+|(\.\d{3})+)$/.test(digits)) return { value: bare };
  if (!/^\d{1,3}((,\d{3})+\.|(\.\d{3})+,)\d+$/.test(digits)) return undefined;
  return { value: Number(digits.replace(/[.,](?=.*[.,])/g, '').replace(',', '.')), mark };
}
