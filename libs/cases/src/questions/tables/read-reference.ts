import { commonest } from '../tally';
import { recordsOf, type TableRecord, UnreadableReferenceError } from './records';

export { UnreadableReferenceError };

export const MAX_REFERENCE_BYTES = 64 * 2 ** 20;
const MAX_COLUMNS = 200;
const MAX_CELLS = 10_000_000;
/** The header is looked for among this many lines. */
const OPENING_LINES = 200;

export interface ReferenceTable {
  columns: string[];
  rowCount: number;
  /** The header and rows with nothing but tabs and line feeds between cells: the same however the table was saved. */
  text: string;
}

export async function readReference(bytes: Uint8Array): Promise<ReferenceTable> {
  if (bytes.length > MAX_REFERENCE_BYTES) throw tooLarge(`${MAX_REFERENCE_BYTES / 2 ** 20} MB`);
  const opening: TableRecord[] = [];
  let table: Table | undefined;
  for await (const record of recordsOf(bytes)) {
    if (table) table.add(record);
    else if (opening.push(record) >= OPENING_LINES && !isComment(record)) table = tableFrom(opening);
    else if (opening.length > OPENING_LINES * 10) opening.splice(0, OPENING_LINES);
  }
  const { columns, rows } = table ?? tableFrom(opening);
  if (rows.length === 0) throw new UnreadableReferenceError('The table has a header and no rows.');
  return { columns, rowCount: rows.length, text: `${columns.join('\t')}\n${rows.join('\n')}\n` };
}

class Table {
  readonly columns: string[];
  readonly rows: string[] = [];
  private readonly header: string;

  /** `margin` is the number of empty columns at the left. */
  constructor(
    header: TableRecord,
    private readonly margin: number,
  ) {
    const cells = header.cells.slice(margin, widthOf(header));
    if (cells.length > MAX_COLUMNS) throw tooLarge(`${MAX_COLUMNS} columns`, header.line);
    this.header = cells.join('\t');
    this.columns = cells.map((cell, at) => (at === 0 ? cell.replace(/^#+ ?/, '') : cell) || `column ${at + 1}`);
    const repeated = this.columns.find((column, at) => this.columns.indexOf(column) < at);
    if (repeated !== undefined) {
      throw new UnreadableReferenceError(`two columns are named "${repeated.slice(0, 80)}".`, { line: header.line });
    }
  }

  add(record: TableRecord): void {
    const [width, filled] = [this.columns.length, widthOf(record) - this.margin];
    const cells = record.cells.slice(this.margin, this.margin + width);
    // A row may start with # as a value ("#1"), but then it has the table's shape.
    if (isComment(record) && (filled <= 1 || cells.length < width || filled > width)) return;
    if (cells.length < width || filled > width || record.cells.slice(0, this.margin).some(Boolean)) {
      const count = filled > width ? filled : cells.length;
      throw new UnreadableReferenceError(
        `the row has ${count} ${count === 1 ? 'cell' : 'cells'}, and the header has ${width}. An empty cell needs its tab too.`,
        { line: record.line },
      );
    }
    const row = cells.join('\t');
    if (row === this.header) return;
    if (this.rows.push(row) * width > MAX_CELLS) throw tooLarge(`${MAX_CELLS.toLocaleString('en')} cells`, record.line);
  }
}

/** Titles and comments may stand above the header, and the header may itself be the last comment. */
function tableFrom(opening: TableRecord[]): Table {
  const lines = opening.filter((record) => !isComment(record) && !/^sep=.?$/.test(record.cells[0] ?? ''));
  const filledIn = ({ cells }: TableRecord) => cells.filter(Boolean).length;
  const isWide = lines.filter((record) => filledIn(record) > 1).length >= lines.length / 4;
  const usual = commonest(lines.map(({ cells }) => cells.length))?.value ?? 1;
  // A row that names groups of columns is mostly gaps, and the row under it has none.
  const namesGroups = (record: TableRecord, next?: TableRecord) =>
    next !== undefined &&
    filledIn(next) === widthOf(next) &&
    record.cells.length >= widthOf(next) &&
    filledIn(record) <= widthOf(next) / 2;
  const first = lines.find((record, at) => !isWide || (filledIn(record) > 1 && !namesGroups(record, lines[at + 1])));
  if (!first) throw new UnreadableReferenceError('The table is empty: it needs a header and at least one row.');
  const above = opening
    .slice(0, opening.indexOf(first))
    .findLast((record) => isComment(record) && filledIn(record) > 1);
  const isHeader = above && above.cells.length >= usual && widthOf(above) >= widthOf(first);
  const header = isHeader ? above : first;
  const body = opening.slice(opening.indexOf(header) + 1);
  const margin = Math.min(
    ...[header, ...body]
      .filter((record) => record === header || !isComment(record))
      .map(({ cells }) => cells.findIndex(Boolean)),
  );
  const table = new Table(header, margin);
  for (const record of body) table.add(record);
  return table;
}

const isComment = ({ cells }: TableRecord) => cells[0]?.startsWith('#') ?? false;

const widthOf = ({ cells }: TableRecord) => cells.findLastIndex(Boolean) + 1;

const tooLarge = (limit: string, line?: number) =>
  new UnreadableReferenceError(`${line ? 'a' : 'A'} table may have at most ${limit}. Split it.`, {
    line,
    tooLarge: true,
  });
