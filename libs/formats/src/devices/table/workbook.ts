import readXlsxFile from 'read-excel-file/node';
import { type ReadContext, type Source, UnreadableFileError } from '../../reader';
import { wholeBytes } from '../../text';
import { notKept, type Sample } from '../sample';
import { layoutOf } from './layout';
import { tableSamples } from './read-table';
import { MAX_TITLE_ROWS, unknownColumns } from './rows';

/** A workbook is held whole, so its parts may expand to no more than this. */
const MAX_BYTES = 64 * 2 ** 20;
const MAX_CELLS = 20_000_000;
/** A cell with only a time of day is dated at the spreadsheet's epoch. */
const AFTER_EPOCHS = Date.UTC(1905, 0);

export async function* workbookSamples(source: Source, parts: Source[], context: ReadContext): AsyncIterable<Sample[]> {
  await checkSize(parts);
  const bytes = await wholeBytes(source, MAX_BYTES);
  const sheets = await readXlsxFile(bytes).catch((cause: Error) => {
    throw new UnreadableFileError(`The workbook is damaged: ${cause.message.slice(0, 200)}`, { cause });
  });
  const unknown: string[][] = [];
  let found = false;
  for (const { sheet, data } of sheets) {
    const rows = data
      .map((cells, at) => ({ place: `sheet ${sheet}, row ${at + 1}`, cells: cells.map(textOf) }))
      .filter(({ cells }) => cells.some(Boolean));
    const first = rows.slice(0, MAX_TITLE_ROWS).map(({ cells }) => cells);
    if (first.some((cells) => layoutOf(cells, [], context.mapping))) {
      found = true;
      yield* tableSamples(() => rows, context, `sheet ${sheet}`);
    } else if (rows.length > 0) {
      unknown.push(...first);
      yield [notKept(`sheet ${sheet}`, 'sheets without a date and a measurement')];
    }
  }
  if (found) return;
  throw unknown.length > 0
    ? unknownColumns(unknown, context.mapping)
    : new UnreadableFileError('The workbook is empty.');
}

/** Reading each part proves its stated size. The library makes a full grid, so one far-off cell could cost gigabytes. */
async function checkSize(parts: Source[]): Promise<void> {
  const tooLarge = (limit: string) =>
    new UnreadableFileError(`The workbook is over the limit of ${limit}. Save it as CSV.`);
  if (parts.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) throw tooLarge('64 MB unpacked');
  let cells = 0;
  for (const part of parts) {
    const xml = (await wholeBytes(part, MAX_BYTES)).toString('latin1');
    if (!part.name?.includes('worksheets/')) continue;
    let [rows, columns] = [0, 0];
    for (const [, letters = '', digits] of xml.matchAll(/\sr\s{0,9}=\s{0,9}["']([A-Z]{0,9})(\d{1,20})/g)) {
      rows = Math.max(rows, Number(digits));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
        1,
      );
    }
    cells += rows * columns;
    if (cells > MAX_CELLS) throw tooLarge(`${MAX_CELLS} cells`);
  }
}

function textOf(cell: unknown): string {
  // Four decimals, so that 5.125 is never taken for thousands.
  if (typeof cell === 'number') return /\.\d{3}$/.test(String(cell)) ? `${cell}0` : String(cell);
  if (!(cell instanceof Date)) return String(cell ?? '').trim();
  // The library gives the clock's reading as if it were in UTC, and a hair short of it.
  const wall = new Date(Math.round(cell.getTime() / 1000) * 1000);
  if (Number.isNaN(wall.getTime())) return '#DATE';
  const [date = '', clock = ''] = wall.toISOString().split(/[T.]/);
  if (wall.getTime() < AFTER_EPOCHS) return clock;
  return clock === '00:00:00' ? date : `${date} ${clock}`;
}
