import { type ReadContext, UnreadableFileError } from '../../reader';
import { quoted } from '../sample';
import { DateEvidence } from '../time/date-order';
import { type DateOrder, writtenTimeOf } from '../time/written-time';
import { DAY } from '../time/zone';
import { type CellValue, valueOf } from './cell-value';
import { dateOrderIn, metricBehind } from './headings';
import type { Layout } from './layout';
import { missingUnit } from './missing-unit';
import { cellsFor, type Field, Fields, timeOf } from './row-content';
import type { DataRow } from './rows';

/** What only the whole table can say. */
export interface Conventions {
  order: DateOrder;
  descending: boolean;
  decimalMark?: string;
  /** By heading, for the columns that state none. */
  units: Map<string, string>;
  /** The number of cells that most rows have. */
  width: number;
  warnings: string[];
}

const VALUES_FOR_A_MEDIAN = 2000;
/** A number that has lost a digit is about a tenth of its neighbours, and a real fall is seldom to a fifth. */
const CUT_SHARE = 1 / 5;
/** Steps, scores and many laboratory values really do fall that far. */
const STEADY = new Set(['glucose', 'systolic', 'diastolic', 'heart-rate', 'weight', 'height', 'temperature', 'spo2']);

/** A first pass, so that nothing is read under a guess that a later row disproves. */
export async function surveyOf(rows: AsyncIterable<DataRow>, context: ReadContext): Promise<Conventions> {
  const survey = new Survey();
  for await (const row of rows) survey.see(row);
  return survey.conclude(context);
}

class Survey {
  private readonly dates = new DateEvidence();
  private readonly fields = new Fields();
  private readonly unitless = new Map<string, { metric: string; heading: string; values: number[] }>();
  private readonly marks = new Set<string>();
  private readonly lowest = new Map<string, number>();
  private readonly widths = new Map<number, number>();
  private readonly rises = { dmy: 0, mdy: 0, ymd: 0 };
  private previous?: { row: DataRow; time: NonNullable<ReturnType<typeof timeOf>> };
  private layout?: Layout;
  private person?: string;

  see(row: DataRow): void {
    if (row.layout !== this.layout) this.seeHeader(row.layout);
    const time = timeOf(row);
    if (row.unterminated) this.checkEnding(row, time !== undefined);
    if (!time) return;
    this.checkPerson(row);
    this.dates.see(time, time.cell, row.place);
    if (time.filedUnder) this.dates.see({ days: time.filedUnder }, cellsFor(row, 'date', 'time')[0] ?? '', row.place);
    this.widths.set(row.cells.length, (this.widths.get(row.cells.length) ?? 0) + 1);
    const before = this.previous?.time;
    for (const order of ['dmy', 'mdy', 'ymd'] as const) {
      const days = (time.days[order] ?? NaN) - (before?.days[order] ?? NaN);
      this.rises[order] += Math.sign(days * DAY + (time.clock ?? 0) - (before?.clock ?? 0)) || 0;
    }
    this.previous = { row, time };
    for (const field of this.fields.of(row)) this.seeField(field, row);
  }

  conclude(context: ReadContext): Conventions {
    const { order, warning } = this.dates.decide(context);
    const units = [...this.unitless].map(([heading, column]) => ({ heading, ...missingUnit(column, context.locale) }));
    return {
      order,
      descending: this.rises[order] < 0,
      decimalMark: this.marks.size === 1 ? [...this.marks][0] : undefined,
      units: new Map(units.map(({ heading, unit }) => [heading, unit])),
      width: [...this.widths].sort(([a, m], [b, n]) => n - m || a - b)[0]?.[0] ?? 0,
      warnings: [warning, ...units.map((each) => each.warning)].filter((text) => text !== undefined),
    };
  }

  private seeHeader(layout: Layout): void {
    this.layout = layout;
    this.widths.clear();
    for (const cell of [...layout.titles, ...layout.header].filter((each) => each.length < 200)) {
      const stated = dateOrderIn(cell);
      if (stated) this.dates.hint(stated);
    }
    for (const cell of layout.titles.filter((each) => each.length < 200)) {
      for (const date of cell.match(/\d\d?[-/]\d\d?[-/]\d{4}/g) ?? []) {
        const { dmy, mdy } = writtenTimeOf(date)?.days ?? {};
        if ((dmy === undefined) !== (mdy === undefined)) this.dates.hint(dmy === undefined ? 'mdy' : 'dmy');
      }
    }
  }

  private seeField(field: Field, row: DataRow): void {
    const { metric: measured, heading, unit, cell } = field;
    const { vendor } = row.layout;
    const metric = metricBehind(measured);
    const read = valueOf(measured === 'blood-pressure' ? (cell.split(/[/／]/)[0] ?? '') : cell, metric);
    if (read && read.grouped === undefined) this.checkLastCell(field, read, row);
    if (read?.mark && read.grouped === undefined) this.marks.add(read.mark);
    if (!read || (unit ?? read.unit ?? vendor.units[metric]) || vendor.format === 'mi-fitness') return;
    const column = this.unitless.get(heading) ?? { metric, heading, values: [] };
    if (read.value > 0 && column.values.length < VALUES_FOR_A_MEDIAN) column.values.push(read.value);
    this.unitless.set(heading, column);
  }

  /** A last row that has no line break and fewer cells than any other was cut, unless it is a footer. */
  private checkEnding({ cells, place, layout }: DataRow, dated: boolean): void {
    const narrowest = this.widths.size > 0 ? Math.min(...this.widths.keys()) : layout.header.length;
    const [first = '', above = ''] = [cells[0], this.previous?.row.cells[0]];
    if (cells.length >= narrowest || !(dated || /^\d/.test(first) || (first && above.startsWith(first)))) return;
    throw new UnreadableFileError(
      `The table is truncated: ${place} stops after ${cells.length} of ${narrowest} cells.`,
    );
  }

  /** A cut inside the file's last number shows only in what is left of it. */
  private checkLastCell({ metric, heading, unit, cell }: Field, read: CellValue, row: DataRow): void {
    const key = `${heading} ${read.unit ?? unit}`;
    const lowest = this.lowest.get(key);
    if (read.value > 0) this.lowest.set(key, Math.min(lowest ?? Infinity, read.value));
    if (!row.unterminated || cell !== row.cells.at(-1)) return;
    const isStump =
      /^[1-9]\d*$/.test(cell) && STEADY.has(metric) && lowest !== undefined && read.value <= lowest * CUT_SHARE;
    if (!isStump && !/^\d+[.,]$/.test(cell)) return;
    throw new UnreadableFileError(
      `The table is truncated: ${row.place} seems to stop inside the number ${quoted(cell)}. If it is whole, end it with a line break.`,
    );
  }

  private checkPerson(row: DataRow): void {
    const [person] = cellsFor(row, 'person');
    this.person ??= person;
    if (person === undefined || person === this.person) return;
    const people = `${quoted(this.person)}, and ${quoted(person)} at ${row.place}`;
    throw new UnreadableFileError(`The table is about more than one person: ${people}. Import each one's rows apart.`);
  }
}
