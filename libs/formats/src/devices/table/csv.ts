import { pipeline, Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import { type Mapping, type Source, UnreadableFileError } from '../../reader';
import { decoded } from '../../text';
import { type Layout, layoutOf } from './layout';
import { MAX_TITLE_ROWS, type Row } from './rows';

const DELIMITERS = [',', ';', '\t', '|', '，'];
const MAX_ROW_CHARS = 2 ** 20;

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: delimiter !== '\t',
  max_record_size: MAX_ROW_CHARS,
});

/** The first lines, each split by the delimiter that gives it most cells. */
export function firstRowsOf(text: string): { cells: string[]; delimiter: string }[] {
  // A line break inside a quoted cell does not end its row.
  const joined = text.replace(/(?<=^|[,;\t|])"[^"]{0,500}"(?=$|[,;\t|])/gm, (cell) => cell.replace(/[\r\n]+/g, ' '));
  const lines = joined.split(/[\r\n]+/).filter((line) => /[^\s,;"]/.test(line));
  return lines
    .slice(0, MAX_TITLE_ROWS)
    .map((line) =>
      DELIMITERS.map((delimiter) => ({ delimiter, cells: cellsOf(line, delimiter) })).reduce((best, each) =>
        each.cells.length > best.cells.length ? each : best,
      ),
    );
}

/** The delimiter is the header's, so title rows and `sep=` lines have no say. */
export function headerOf(text: string, mapping?: Mapping): { layout: Layout; delimiter: string } | undefined {
  const titles: string[] = [];
  for (const { cells, delimiter } of firstRowsOf(text)) {
    const layout = layoutOf(cells, titles, mapping);
    if (layout) return { layout, delimiter };
    titles.push(...cells.slice(0, 20));
  }
  return undefined;
}

/** The header of a table whose columns mean nothing to us, as against prose that happens to have commas. */
export function unknownHeaderOf(text: string): string[] | undefined {
  const rows = firstRowsOf(text);
  const shapeOf = ({ cells, delimiter }: (typeof rows)[number]) => `${cells.length}${delimiter}`;
  const middle = rows[rows.length >> 1];
  if (!middle || middle.cells.length < 2 || middle.delimiter === '，' || /^\s*[<[{]/.test(text)) return undefined;
  const alike = rows.filter((row) => shapeOf(row) === shapeOf(middle));
  const cells = alike.flatMap((row) => row.cells);
  const isProse =
    cells.filter((cell) => /[.。!?]$|[:：]\D/.test(cell) || cell.split(' ').length > 4).length > cells.length / 5;
  return alike.length >= Math.max(2, rows.length * 0.75) && !isProse ? alike[0]?.cells : undefined;
}

export async function* csvRows(source: Source, delimiter: string): AsyncIterable<Row> {
  let lastPiece = '';
  async function* text() {
    for await (const piece of decoded(source)) yield (lastPiece = piece);
  }
  let line = 1;
  let held: Row | undefined;
  try {
    // A failure anywhere in the pipeline also fails the iteration, which is where it is handled.
    const records: AsyncIterable<string[]> = pipeline(Readable.from(text()), parse(optionsFor(delimiter)), () => {});
    for await (const record of records) {
      if (held) yield held;
      held = { place: `line ${line++}`, cells: record.map(tidy) };
      for (const cell of record) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    }
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    const fault =
      cause.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'is truncated, or a quote is never closed'
        : 'has a row of more than 1 MB';
    throw new UnreadableFileError(`The table ${fault} (line ${String(cause.lines)}).`, { cause });
  }
  if (held) yield { ...held, unterminated: !/[\r\n]$/.test(lastPiece) };
}

function cellsOf(text: string, delimiter: string): string[] {
  if (!text.includes(delimiter)) return [text.trim()];
  try {
    return (parseWhole(text, { ...optionsFor(delimiter), to: 1 })[0] ?? []).map(tidy);
  } catch {
    return [text.trim()];
  }
}

/** Less what spreadsheets add to keep a cell as text, and characters that do not show. */
const tidy = (cell: string) => cell.replace(/[\u200b\u200e\u200f\ufeff]|^'|^="(.*)"$/g, '$1').trim();
