import { parse } from 'yaml';
import { z } from 'zod';
import { UnreadableCaseError } from '../../case';
import { isBlank, looksLikeTime, numberIn, quoted, type Row } from './cells';
import text from './headings.yaml?raw';

const Words = z.array(z.string());
const HEADINGS = z.object({ time: Words, parameter: Words, value: Words }).parse(parse(text));
const SAMPLED_ROWS = 200;

export interface Columns {
  /** One column, or a date's and a clock's. */
  time: number[];
  /** For a file with one measurement a row. Without it, each of `values` is a parameter named by its heading. */
  parameter?: number;
  values: number[];
}

export const folded = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

export function columnsOf(header: readonly string[], rows: readonly Row[]): Columns {
  const every = Math.ceil(rows.length / SAMPLED_ROWS);
  const sample = rows.filter((_, at) => at % every === 0);
  const columns = header.map((heading, at) => {
    const cells = sample.map((row) => row.cells[at] ?? '').filter((cell) => !isBlank(cell));
    const mostly = (fits: (cell: string) => boolean) => cells.filter(fits).length * 2 > cells.length;
    const words = folded(heading).split(/[^\p{L}\d]+/u);
    const says = (role: keyof typeof HEADINGS) => words.some((word) => HEADINGS[role].includes(word));
    return {
      at,
      cells,
      says,
      isTime: mostly(looksLikeTime),
      isNumber: mostly((cell) => !Number.isNaN(numberIn(cell))),
    };
  });

  // A column with no heading is a spreadsheet's or a data frame's row number.
  const headed = columns.filter(({ at }) => header[at] !== '');
  const written = columns.filter(({ isTime }) => isTime);
  const counted = headed.find((one) => one.isNumber && one.says('time')) ?? headed.slice(0, 1).find(rises);
  const [first = counted, second] = written;
  if (!first) {
    throw new UnreadableCaseError(`None of the columns ${header.slice(0, 12).map(quoted).join(', ')} holds times.`);
  }
  const dateAndClock = second && !first.cells[0]?.includes(':') && /^\d\d?:/.test(second.cells[0] ?? '');
  const time = dateAndClock ? [first.at, second.at] : [first.at];

  const rest = headed.filter((one) => one !== first && !one.isTime);
  const numbers = rest.filter(({ isNumber }) => isNumber);
  const value = rest.find((one) => one.says('value')) ?? (numbers.length === 1 ? numbers[0] : undefined);
  const others = rest.filter((one) => one !== value && one.cells.length > 0);
  const texts = others
    .filter(({ isNumber }) => !isNumber)
    .sort((a, b) => new Set(b.cells).size - new Set(a.cells).size);
  const parameter = [...texts, ...others].find((one) => one.says('parameter')) ?? texts[0];
  return value && parameter
    ? { time, parameter: parameter.at, values: [value.at] }
    : { time, values: rest.map(({ at }) => at) };
}

function rises({ cells }: { cells: string[] }): boolean {
  const numbers = cells.map((cell) => numberIn(cell));
  return numbers.length > 1 && numbers.every((number, at) => number >= (numbers[at - 1] ?? number));
}
