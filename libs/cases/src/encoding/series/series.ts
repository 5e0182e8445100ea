import { csvRows, firstRowsOf, headOf, sourceOf, UnreadableFileError } from '@carethread/formats';
import { UnreadableCaseError } from '../../case';
import { hasDecimalCommas, isBlank, looksLikeTime, numberIn, quoted, type Row, timesOf } from './cells';
import { columnsOf, folded } from './columns';

const MOST_CELLS = 300_000;
const MOST_PARAMETERS = 500;
const LONGEST_NAME = 200;

export interface Measurement {
  time: number;
  value: number | string;
}

/** Each parameter's measurements, in order of time. They are all numbers, or all text. */
export type Series = Map<string, Measurement[]>;

/** Reads a table with one measurement a row (time, parameter, value), or with a column for each parameter. */
export async function seriesOf(bytes: Uint8Array): Promise<Series> {
  const { header, rows, delimiter } = await tableOf(bytes);
  const { time, parameter, values } = columnsOf(header, rows);
  const decimalComma = hasDecimalCommas(
    rows.flatMap(({ cells }) => cells),
    delimiter,
  );
  const times = timesOf(
    rows.map(({ place, cells }) => ({ place, cell: time.map((at) => cells[at] ?? '').join(' ') })),
    decimalComma,
  );

  const series: Series = new Map();
  for (const [row, { place, cells }] of rows.entries()) {
    for (const column of values) {
      const name = folded(((parameter === undefined ? header[column] : cells[parameter]) ?? '').slice(0, LONGEST_NAME));
      const cell = cells[column] ?? '';
      if (name === '' || isBlank(cell)) continue;
      const number = numberIn(cell, decimalComma);
      const value = Number.isNaN(number) ? folded(cell.slice(0, LONGEST_NAME)) : number;
      const measurements = series.get(name) ?? [];
      const before = measurements[0]?.value ?? value;
      if (typeof before !== typeof value) {
        throw new UnreadableCaseError(
          `${quoted(name)} mixes numbers with text: ${quoted(String(before))} and ${quoted(cell)} (${place}).`,
        );
      }
      measurements.push({ time: times[row]!, value });
      series.set(name, measurements);
    }
    if (series.size > MOST_PARAMETERS) {
      throw new UnreadableCaseError(`The series has more than the limit of ${MOST_PARAMETERS} parameters (${place}).`);
    }
  }
  if (![...series.values()].some(([first]) => typeof first?.value === 'number')) {
    throw new UnreadableCaseError('The series holds no numeric measurement.');
  }
  for (const measurements of series.values()) measurements.sort((a, b) => a.time - b.time);
  return series;
}

async function tableOf(bytes: Uint8Array): Promise<{ header: string[]; rows: Row[]; delimiter: string }> {
  const source = sourceOf(bytes);
  const { text } = await headOf(source);
  const isData = (cells: readonly string[]) =>
    cells.some((cell) => looksLikeTime(cell) || !Number.isNaN(numberIn(cell)));
  const filled = (cells: readonly string[]) => cells.filter(Boolean).length;
  // Title rows are narrower than the header, and the first of the widest lines with no figure in it is taken.
  const [top] = firstRowsOf(text)
    .filter(({ cells }) => filled(cells) > 1 && !isData(cells))
    .sort((a, b) => filled(b.cells) - filled(a.cells));
  if (!top || text.includes('\0')) {
    throw new UnreadableCaseError('The file is not a CSV table with a header, such as "time,parameter,value".');
  }

  const { cells: header, delimiter } = top;
  const rows: Row[] = [];
  let [underHeader, count] = [false, 0];
  try {
    for await (const row of csvRows(source, delimiter)) {
      const { cells, place } = row;
      count += cells.length;
      if (count > MOST_CELLS)
        throw new UnreadableCaseError(`The series has more than the limit of ${MOST_CELLS} cells.`);
      if (header.every((heading, at) => heading === (cells[at] ?? ''))) underHeader = true;
      else if (!underHeader || filled(cells) === 0 || cells[0]?.startsWith('#')) continue;
      else if (filled(cells.slice(header.length)) > 0 || (row.unterminated && cells.length < filled(header))) {
        throw new UnreadableCaseError(`The header has ${header.length} columns, and ${place} has ${cells.length}.`);
      } else rows.push(row);
    }
  } catch (cause) {
    throw cause instanceof UnreadableFileError ? new UnreadableCaseError(cause.message, { cause }) : cause;
  }
  // A row of units may follow the header.
  if (rows[0] && !isData(rows[0].cells)) rows.shift();
  if (rows.length === 0) throw new UnreadableCaseError('The series has a header and no rows.');
  return { header, rows, delimiter };
}
