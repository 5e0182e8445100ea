import { pipeline, Readable } from 'node:stream';
import { decoded, headOf, sourceOf } from '@carethread/formats';
import { CsvError, type Options, parse } from 'csv-parse';

const DELIMITERS = ['\t', ',', ';', '|'];
const MAX_ROW_CHARS = 2 ** 20;
const SAMPLED_LINES = 200;

/** The message names the cause and the place, and may quote the table. */
export class UnreadableReferenceError extends Error {
  override readonly name = 'UnreadableReferenceError';
  readonly line: number | undefined;
  readonly tooLarge: boolean;

  constructor(message: string, { line, tooLarge = false }: { line?: number; tooLarge?: boolean } = {}) {
    super(line === undefined ? message : `Line ${line}: ${message}`);
    this.line = line;
    this.tooLarge = tooLarge;
  }
}

export interface TableRecord {
  line: number;
  cells: string[];
}

/** The lines that have anything in them. A cell holds no tab, line break or space at its ends. */
export async function* recordsOf(bytes: Uint8Array): AsyncIterable<TableRecord> {
  const source = sourceOf(bytes);
  const { text } = await headOf(source);
  if (
    /[^\P{Cc}\s]/u.test(text.slice(0, Math.min(2000, text.length - 1))) ||
    /^\s*(?:%PDF|<[?!a-z]|[[{]\s*[[{"])/i.test(text)
  ) {
    throw new UnreadableReferenceError('This is not a table in plain text. Save it as tab-separated values.');
  }
  // Lines are counted as they are parsed, because a failure drops the records that still wait in the stream.
  let line = 1;
  const lines: number[] = [];
  const options: Options = {
    delimiter: delimiterOf(text),
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: MAX_ROW_CHARS,
    on_record: (record) => {
      if (record.some(Boolean)) lines.push(line);
      line++;
      for (const cell of record) if (cell.includes('\n')) line += cell.split('\n').length - 1;
      return record.some(Boolean) ? record : null;
    },
  };
  try {
    // A failure anywhere in the pipeline also fails the iteration, which is where it is handled.
    const records: AsyncIterable<string[]> = pipeline(Readable.from(decoded(source)), parse(options), () => {});
    for await (const record of records) {
      const read = { line: lines.shift()!, cells: record.map(tidyCell) };
      if (read.cells.some(Boolean)) yield read;
    }
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    throw new UnreadableReferenceError(
      cause.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'a quote is never closed, or the table is truncated.'
        : 'a row has more than 1 MB, or a quote is never closed.',
      { line },
    );
  }
}

/** Tabs, unless the table has none and a spreadsheet saved it with another sign. One column needs no delimiter. */
function delimiterOf(text: string): string {
  const lines = text
    .replace(/"[^"]*"/g, '_')
    .split(/[\r\n]+/, SAMPLED_LINES)
    .filter((line) => line.trim() !== '' && !/^(?:#|sep=)/.test(line));
  const shareWith = (delimiter: string) => lines.filter((line) => line.includes(delimiter)).length / lines.length;
  if (shareWith('\t') > 0.2) return '\t';
  const [likeliest = '\t'] = DELIMITERS.filter((sign) => shareWith(sign) > 0.6).sort(
    (a, b) => shareWith(b) - shareWith(a),
  );
  return likeliest;
}

/** Also less what spreadsheets add to keep a cell as text. */
function tidyCell(cell: string): string {
  if (/^[\w.|-]*$/.test(cell)) return cell;
  return cell
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1');
}
