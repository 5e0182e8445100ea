import { type Mapping, UnreadableFileError } from '../../reader';
import { quoted } from '../sample';
import { type Layout, layoutOf, missingFrom, withUnitRow } from './layout';

export const MAX_TITLE_ROWS = 40;
const MAX_LATER_HEADERS = 2000;

export interface Row {
  place: string;
  cells: string[];
  /** The file ends in it, with no line break. */
  unterminated?: boolean;
}

export type DataRow = Row & { layout: Layout };

/** The rows under a header, each with its layout. A header may come again, or give way to another. */
export async function* dataRows(rows: AsyncIterable<Row> | Iterable<Row>, mapping?: Mapping): AsyncIterable<DataRow> {
  const titles: string[] = [];
  let layout: Layout | undefined;
  let underHeader = false;
  let tries = 0;
  for await (const row of rows) {
    const { cells } = row;
    if (cells.every((cell) => cell === '')) continue;
    if (layout?.header.every((heading, column) => heading === cells[column])) continue;
    const mayBeHeader = layout
      ? !cells.some((cell) => /^\d/.test(cell)) && tries++ < MAX_LATER_HEADERS
      : tries++ < MAX_TITLE_ROWS;
    const units: Layout | undefined = layout && underHeader ? withUnitRow(layout, cells) : undefined;
    const next: Layout | undefined = units ?? (mayBeHeader ? layoutOf(cells, titles, mapping) : undefined);
    underHeader = next !== undefined;
    if (next) layout = next;
    else if (layout) yield { place: row.place, cells, unterminated: row.unterminated, layout };
    else if (mayBeHeader) titles.push(...cells.slice(0, 20));
    else return;
  }
}

/** The refusal of a table in which no row is a header that we can use. */
export function unknownColumns(rows: readonly string[][], mapping?: Mapping): UnreadableFileError {
  const list = (names: readonly string[]) => names.slice(0, 12).map(quoted).join(', ');
  const lacks = (row: string[]) => (mapping ? missingFrom(row, mapping).length : 0);
  const width = (row: string[]) => row.filter(Boolean).length;
  const [header = []] = [...rows].sort((a, b) => lacks(a) - lacks(b) || width(b) - width(a));
  return new UnreadableFileError(
    mapping
      ? `The mapping names ${list(missingFrom(header, mapping))}, but the table's columns are ${list(header)}.`
      : `The columns ${list(header)} are not recognised as a date and a measurement. Rename them, or give a mapping.`,
  );
}
