// What one row says by itself, before the whole table has settled its dates and units.
import { unitOf } from '@carethread/clinical';
import { type WrittenTime, writtenTimeOf } from '../time/written-time';
import { type Measure, measureOf, type Role, unitIn } from './headings';
import type { DataRow } from './rows';

export interface RowTime extends WrittenTime {
  days: NonNullable<WrittenTime['days']>;
  /** The cell that gave the date. */
  cell: string;
  /** A date that stands in a column of its own, beside a full time that may fall on another day. */
  filedUnder?: WrittenTime['days'];
}

export interface Field extends Measure {
  cell: string;
}

const MAX_LABELS = 1000;

export const cellsFor = ({ layout, cells }: DataRow, ...roles: Role[]): string[] =>
  roles
    .flatMap((role) => layout.roles[role] ?? [])
    .map((column) => cells[column] ?? '')
    .filter(Boolean);

/** Joins a date and a time of day, which may be in one column or two. */
export function timeOf(row: DataRow): RowTime | undefined {
  const cells = cellsFor(row, 'date', 'time', 'start');
  const times = cells.map(writtenTimeOf);
  const at = times.findIndex((time) => time?.days);
  const dated = times[at];
  if (!dated?.days) return undefined;
  const date = { ...dated, days: dated.days, cell: cells[at] ?? '' };
  const timed = times.find((time, n) => n !== at && time?.clock !== undefined);
  // Spreadsheets add midnight to a bare date.
  if (dated.clock !== undefined && (dated.clock > 0 || !timed || timed.days)) return date;
  if (timed?.days)
    return { ...timed, days: timed.days, cell: cells[times.indexOf(timed)] ?? '', filedUnder: dated.days };
  if (timed) return { ...date, clock: timed.clock, offset: timed.offset };
  // A time that is garbled must not pass for midnight, though a word such as "morning" may.
  return cells.some((cell, n) => !times[n] && /\d/.test(cell)) ? undefined : date;
}

/** Finds each row's measured cells. It remembers the labels of a long table, which repeat. */
export class Fields {
  private readonly labels = new Map<string, Measure | undefined>();

  of(row: DataRow): Field[] {
    const fields = row.layout.measures.length > 0 ? this.wide(row) : this.long(row);
    const filled = fields.filter(({ cell }) => cell !== '');
    if (!row.layout.vendor.oneValueARow) return filled;
    return filled.filter(({ metric }, at) => filled.findIndex((field) => field.metric === metric) === at);
  }

  private wide({ layout: { measures, roles }, cells }: DataRow): Field[] {
    return measures.map(({ column, metric, heading, unit, context }) => {
      const beside = roles.unit?.find((each) => each === column + 1 || measures.length === 1);
      return { metric, heading, context, cell: cells[column] ?? '', unit: spelt(cells[beside ?? -1]) ?? unit };
    });
  }

  private long(row: DataRow): Field[] {
    const measure = cellsFor(row, 'label')
      .map((label) => this.measureOf(label))
      .find(Boolean);
    const column = row.layout.roles.value?.[0] ?? -1;
    if (!measure) return [];
    const unit = spelt(cellsFor(row, 'unit')[0]) ?? measure.unit ?? unitIn(row.layout.header[column] ?? '');
    return [{ ...measure, unit, cell: row.cells[column] ?? '' }];
  }

  private measureOf(label: string): Measure | undefined {
    if (!this.labels.has(label) && this.labels.size < MAX_LABELS) this.labels.set(label, measureOf(label));
    return this.labels.get(label);
  }
}

const spelt = (unit?: string) => (unit ? (unitOf(unit.replace(/<[\d.]{1,30}>/, '')) ?? unit) : undefined);
