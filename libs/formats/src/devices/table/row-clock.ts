import { RepeatedHour } from '../time/repeated-hour';
import { offsetOf, writtenTimeOf } from '../time/written-time';
import { DAY, isZoneName, type Zone, zoneOf } from '../time/zone';
import { cellsFor, type RowTime } from './row-content';
import type { DataRow } from './rows';
import type { Conventions } from './survey';

export interface Moment {
  at: number;
  until?: number;
  /** The date that the row is filed under, if it has one apart from its time. */
  day?: number;
  dateOnly: boolean;
}

const MAX_ZONES = 100;

/** Turns rows' written times into instants: by their own offset, the row's zone, the heading's, or the subject's. */
export class RowClock {
  private readonly zones = new Map<string, Zone | number | undefined>();
  private readonly series = new Map<string, RepeatedHour>();

  constructor(
    private readonly home: Zone,
    private readonly conventions: Conventions,
  ) {}

  momentOf(row: DataRow, time: RowTime, series: string): Moment {
    const { order, descending } = this.conventions;
    const date = time.days[order] ?? NaN;
    const zone = time.clock === undefined ? this.home : (time.offset ?? this.zoneOf(row));
    const hour = this.series.get(series) ?? new RepeatedHour(descending);
    this.series.set(series, hour);
    const wall = date * DAY + (time.clock ?? 0);
    if (Number.isNaN(wall)) return { at: NaN, dateOnly: false };
    const at = typeof zone === 'number' ? wall - zone : hour.choose(zone.instantsOf(wall));
    if (time.clock === undefined) return { at, day: date, dateOnly: true };
    return { at, until: this.endOf(row, wall, at), day: time.filedUnder?.[order], dateOnly: false };
  }

  private endOf(row: DataRow, wall: number, at: number): number | undefined {
    const { days, clock, offset } = writtenTimeOf(cellsFor(row, 'end')[0] ?? '') ?? {};
    if (clock === undefined) return undefined;
    const day = days?.[this.conventions.order];
    if (day === undefined) return at + ((((clock - wall) % DAY) + DAY) % DAY);
    return Math.max(at, day * DAY + clock - (offset ?? wall - at));
  }

  private zoneOf(row: DataRow): Zone | number {
    const { header, roles } = row.layout;
    const heading = header[roles.time?.[0] ?? roles.date?.[0] ?? roles.start?.[0] ?? -1] ?? '';
    const name = cellsFor(row, 'zone')[0] ?? /(utc|gmt)([+-][\d:]+)?/i.exec(heading)?.[0];
    if (name === undefined) return this.home;
    if (!this.zones.has(name) && this.zones.size < MAX_ZONES) {
      this.zones.set(name, isZoneName(name) ? zoneOf(name) : offsetOf(name));
    }
    return this.zones.get(name) ?? this.home;
  }
}
