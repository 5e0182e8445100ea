import { type DateOrder, valueOf, wordIn, writtenTimeOf } from '@carethread/formats';
import { UnreadableCaseError } from '../../case';
import { amountOf } from '../fields';

export interface Row {
  place: string;
  cells: string[];
}

const ELAPSED = /^(-?)(\d{1,6}):([0-5]\d)(?::([0-5]\d(?:\.\d{1,9})?))?$/;
const ORDERS: DateOrder[] = ['ymd', 'dmy', 'mdy'];
const MS_AN_HOUR = 3_600_000;

export const quoted = (cell: string): string => JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);

export const isBlank = (cell: string): boolean => cell === '' || (!/\p{Nd}/u.test(cell) && wordIn(cell) === 'blank');

/** NaN unless the cell is a number. `decimalComma` settles "1,234" and "1.234". */
export function numberIn(cell: string, decimalComma = false): number {
  const plain = decimalComma && cell.includes('.') ? NaN : amountOf(cell);
  if (!Number.isNaN(plain)) return plain;
  const { value = NaN, grouped, mark } = (/\p{Nd}/u.test(cell) && valueOf(cell, '')) || {};
  return grouped !== undefined && mark === (decimalComma ? '.' : ',') ? grouped : value;
}

/** Whether the file's numbers that can be read only one way have a decimal comma. */
export function hasDecimalCommas(cells: readonly string[], delimiter: string): boolean {
  if (!cells.some((cell) => cell.includes(','))) return false;
  const telling = cells.filter(
    (cell) => /^[-+]?[\d.,]{1,30}$/.test(cell) && !/^[-+]?[1-9]\d{0,2}[.,]\d{3}$/.test(cell),
  );
  const ending = (mark: RegExp) => telling.filter((cell) => mark.test(cell)).length;
  const [commas, stops] = [ending(/^[^,]*,\d+$/), ending(/^[^.]*\.\d+$/)];
  return commas === stops ? delimiter === ';' : commas > stops;
}

export const looksLikeTime = (cell: string): boolean =>
  ELAPSED.test(cell) || (Number.isNaN(numberIn(cell)) && writtenTimeOf(cell) !== undefined);

/** In hours, unless the file counts from a start of its own in bare numbers, which keep their unit. */
export function timesOf(written: readonly { place: string; cell: string }[], decimalComma: boolean): number[] {
  const dated = written.every(({ cell }) => isSerialDate(cell));
  const readings = ORDERS.slice(0, written.every(({ cell }) => ELAPSED.test(cell)) ? 1 : undefined).map((order) => {
    const known = new Map<string, number>();
    return written.map(({ cell }) => {
      if (!known.has(cell)) known.set(cell, dated ? hoursOf(cell, order) : timeOf(cell, order, decimalComma));
      return known.get(cell)!;
    });
  });
  // Days and months read the wrong way round scatter one stay over a year.
  const [times] = readings.filter((all) => all.every(Number.isFinite)).sort((a, b) => spanOf(a) - spanOf(b));
  if (times) return times;
  const { place, cell } = written[Math.max(...readings.map((all) => all.findIndex(Number.isNaN)))]!;
  throw new UnreadableCaseError(`The time ${quoted(cell)} (${place}) is not a number, hours and minutes, or a date.`);
}

function timeOf(cell: string, order: DateOrder, decimalComma: boolean): number {
  const [, sign, hours, minutes, seconds = 0] = ELAPSED.exec(cell) ?? [];
  if (hours) return (sign ? -1 : 1) * (Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600);
  const number = numberIn(cell, decimalComma);
  return Number.isNaN(number) ? hoursOf(cell, order) : number;
}

/** A spreadsheet's count of days, or seconds since 1970. */
const isSerialDate = (cell: string) => /^\d{5,}(?:[.,]\d+)?$/.test(cell) && writtenTimeOf(cell)?.days !== undefined;

function hoursOf(cell: string, order: DateOrder): number {
  const time = writtenTimeOf(cell);
  if (!time) return NaN;
  return (time.days ? (time.days[order] ?? NaN) * 24 : 0) + ((time.clock ?? 0) - (time.offset ?? 0)) / MS_AN_HOUR;
}

const spanOf = (times: readonly number[]) =>
  times.reduce((most, time) => Math.max(most, time)) - times.reduce((least, time) => Math.min(least, time));
