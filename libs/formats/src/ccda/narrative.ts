import type { XmlElement } from '../text';
import { cues } from './cues';
import { all, attribute, elementsOf, one, within, wordsIn } from './elements';

/** What a row of a narrative table says, by the headings of its columns. */
export interface Row {
  line: number;
  name: string;
  /** A heading says which column holds the name. */
  headed: boolean;
  status?: string;
  strength?: string;
  directions?: string;
  reaction?: string;
  stopped?: string;
}

interface Anchor {
  element: XmlElement;
  parent: XmlElement;
  row?: Row;
}

/** The text that people read, which entries point into. */
export class Narrative {
  private readonly anchors = new Map<string, Anchor>();

  constructor(document: XmlElement) {
    this.index(document, new Map());
  }

  /** The words of a `text` or an `originalText`: its own, or those that it points at. */
  wordsOf(holder: XmlElement | undefined): string | undefined {
    const anchor = this.anchorOf(holder);
    const own = wordsIn(holder);
    if (own || !anchor) return own || undefined;
    if (anchor.element.name === 'tr') return anchor.row?.name;
    // An empty anchor marks the cell that it stands in.
    return wordsIn(anchor.element) || (anchor.parent.name === 'text' ? undefined : wordsIn(anchor.parent)) || undefined;
  }

  rowOf(...holders: (XmlElement | undefined)[]): Row | undefined {
    return holders.map((holder) => this.anchorOf(holder)?.row).find(Boolean);
  }

  private anchorOf(holder: XmlElement | undefined): Anchor | undefined {
    return this.anchors.get(attribute(one(holder, 'reference'), 'value')?.replace(/^#/, '') ?? '');
  }

  private index(parent: XmlElement, rows: Map<XmlElement, Row>, row?: Row): void {
    for (const element of elementsOf(parent)) {
      const id = attribute(element, 'ID');
      const own = rows.get(element) ?? row;
      if (id && !this.anchors.has(id)) this.anchors.set(id, { element, parent, row: own });
      this.index(element, element.name === 'table' ? rowsOf(element) : rows, own);
    }
  }
}

export function rowsOf(table: XmlElement): Map<XmlElement, Row> {
  const rows = within(table, 'tr');
  const header = rows.find((row) => all(row, 'th').length > 0 && all(row, 'td').length === 0);
  const headings = all(header, 'th').map(wordsIn);
  const [name, status, strength, directions, reaction, stopped] = (
    ['name', 'status', 'strength', 'directions', 'reaction', 'stopped'] as const
  ).map((column) => headings.findIndex((heading) => cues[`${column}Column`].is(heading)));
  const read = (row: XmlElement): Row => {
    const cells = elementsOf(row).map(wordsIn);
    const cell = (at = -1) => cells[at] || undefined;
    return {
      line: row.line,
      name: cell(name) ?? cells[0] ?? '',
      headed: cell(name) !== undefined && cells.length === headings.length,
      status: cell(status),
      strength: cell(strength),
      directions: cell(directions),
      reaction: cell(reaction),
      stopped: cell(stopped),
    };
  };
  return new Map(rows.filter((row) => all(row, 'td').length > 0).map((row) => [row, read(row)]));
}
