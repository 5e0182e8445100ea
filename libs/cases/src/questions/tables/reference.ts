import { Column } from './column';

const [TAB, LINE_FEED] = [9, 10];
/** A cell's offset, and its share of the indexes. */
const BYTES_PER_CELL = 32;

/** A table ready for look-ups. It keeps the text whole, since a string for each cell would cost several times more. */
export class Reference {
  readonly columns: string[];
  readonly rowCount: number;
  /** An estimate of the memory held once every index is built. */
  readonly bytes: number;
  private readonly byName: Map<string, Column>;

  /** `text` is what `readReference` gave. */
  constructor(
    readonly name: string,
    text: string,
  ) {
    const bounds = boundsOf(text);
    this.columns = text.slice(0, text.indexOf('\n')).split('\t');
    const width = this.columns.length;
    this.rowCount = (bounds.length - 1) / width - 1;
    this.bytes = text.length * 2 + bounds.length * BYTES_PER_CELL;
    const cellAt = (cell: number) => text.slice(bounds[cell], bounds[cell + 1]! - 1);
    this.byName = new Map(
      this.columns.map((column, at) => [
        column,
        new Column(column, this.rowCount, (row) => cellAt((row + 1) * width + at)),
      ]),
    );
  }

  column(name: string): Column | undefined {
    return this.byName.get(name);
  }

  everyColumn(): Column[] {
    return [...this.byName.values()];
  }

  cellsOf(row: number): Record<string, string> {
    return Object.fromEntries(this.everyColumn().map((column) => [column.name, column.cell(row)]));
  }
}

/** Where each cell starts, and then where the text ends. */
function boundsOf(text: string): Uint32Array {
  const endsCell = (at: number) => text.charCodeAt(at) === TAB || text.charCodeAt(at) === LINE_FEED;
  let cells = 0;
  for (let at = 0; at < text.length; at++) if (endsCell(at)) cells++;
  const bounds = new Uint32Array(cells + 1);
  for (let at = 0, cell = 1; at < text.length; at++) if (endsCell(at)) bounds[cell++] = at + 1;
  return bounds;
}

/** Whether some column of some table has this text as a key. */
export const isKeyIn = (references: readonly Reference[], text: string): boolean =>
  references.some((table) => table.everyColumn().some((column) => column.rowsFor(text, 'exact').length > 0));
