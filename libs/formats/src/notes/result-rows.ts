// The rows of a results table: a test's name, its value, and a unit, a range and a flag in any order.
import { unitOf } from '@carethread/clinical';
import { cellsOf, cue } from './cues';

export interface ResultRow {
  name: string;
  value: string;
  unit?: string;
}

const ROW_CHARS = 200;
const NUMBER = '\\d{1,7}(?:[.,]\\d{1,4})?';
const VALUE = new RegExp(`^((?:[<>≤≥]=? ?)?-?${NUMBER}(?: ?/ ?\\d{2,3})?) ?[↑↓*]{0,2} ?(.{0,24})$`);
const RANGE = new RegExp(`^[([]?(?:${NUMBER} ?[-–~—]{1,2} ?${NUMBER}|[<>≤≥]=? ?${NUMBER})`);

const isUnit = (text: string) =>
  unitOf(text) !== undefined || /^(?:[x×*]?10[\^*]?\d{1,2}|[a-zμµ]{0,6})\/[a-zμµ]{1,4}$/i.test(text);

/** The kind of each column, if the line is a table's header. */
export function columnsIn(line: string): string[] | undefined {
  if (line.length > ROW_CHARS) return undefined;
  const kindsOf = (cells: string[]) => cells.map((cell) => cue('column').whole(cell)?.label ?? '');
  return [kindsOf(cellsOf(line)), kindsOf(line.split(/\s+/))].find(
    (kinds) => kinds.filter(Boolean).length > Math.max(1, kinds.length / 2),
  );
}

function rowOf(name: string, cell: string, after: string[]): ResultRow | undefined {
  const [, value, trailing = ''] = VALUE.exec(cell) ?? [];
  const words = [
    ...trailing.split(' '),
    trailing,
    ...after.flatMap((other) => [
      other,
      other
        .replace(RANGE, '')
        .replace(/[)\]]$/, '')
        .trim(),
    ]),
  ];
  const inName = /\(([^()]{1,16})\)$/.exec(name)?.[1] ?? '';
  const unit = [...words, inName].find((word) => word !== '' && !cue('flag').is(word) && isUnit(word));
  const isClean = trailing
    .split(' ')
    .every((word) => word === '' || word === unit || cue('flag').is(word.replace(/[()]/g, '')));
  if (!value || !isClean || !/\p{L}/u.test(name)) return undefined;
  return { name: (unit === inName ? name.slice(0, -inName.length - 2) : name).replace(/:$/, '').trim(), value, unit };
}

/** Under a header, whose columns tell this result from the last one and from the range. */
function underHeader(cells: string[], columns: string[]): ResultRow[] {
  const starts = columns.flatMap((kind, at) => (kind === 'name' ? [at] : []));
  return starts.flatMap((start, table) => {
    const own = cells.slice(start, starts[table + 1]);
    const at = columns.indexOf('value', start) - start;
    const [name = '', value = ''] = [own[0], own[at]];
    if (at <= 0 || (RANGE.test(value) && !VALUE.exec(value)?.[1]?.match(/^[<>≤≥]/))) return [];
    return (
      rowOf(
        name,
        value,
        own.slice(1).filter((_, index) => index + 1 !== at),
      ) ?? (/\d/.test(value) ? [] : { name, value })
    );
  });
}

/** Without a header to go by, the first number is the value, and all that follows must be a unit, a range or a flag. */
function byShape(cells: string[], inTable: boolean): ResultRow[] {
  const at = cells.findIndex(
    (cell, index) => index > 0 && VALUE.test(cell) && /^[<>≤≥\d-]/.test(cell) && rowOf('x', cell, []),
  );
  const after = cells.slice(at + 1);
  const name = cells
    .slice(0, at)
    .filter((cell) => !/^\d+$/.test(cell))
    .join(' ');
  const fits = (cell: string) => isUnit(cell) || RANGE.test(cell) || cue('flag').is(cell) || /^[-—/]+$/.test(cell);
  const row = at > 0 && name.length <= 50 && after.every(fits) ? rowOf(name, cells[at] ?? '', after) : undefined;
  return row &&
    (inTable ||
      after.some((cell) => RANGE.test(cell)) ||
      (row.unit && cells.length > 1 && !/^(?:mg|g|mcg|ml|iu)$/i.test(row.unit)))
    ? [row]
    : [];
}

export function rowsIn(line: string, columns: string[] | undefined): ResultRow[] {
  if (line.length > ROW_CHARS) return [];
  const cells = cellsOf(line);
  const words = line
    .replace(/(?<=\d) ?([-–~]) ?(?=\d)/g, '$1')
    .replace(/([<>≤≥]=?) /g, '$1')
    .split(/\s+/);
  if (columns && cells.length === columns.length) {
    const rows = underHeader(cells, columns);
    if (rows.length > 0) return rows;
  }
  if (cells.length > 1) return byShape(cells, columns !== undefined);
  // Single spaces part a sentence's words too, so such a line is a row only under a header, or with a range.
  return columns || words.some((word) => /^[([]?[\d.]+[-–~][\d.]+[)\]]?$/.test(word))
    ? byShape(words, columns !== undefined)
    : [];
}
