import { IANAZone } from 'luxon';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A time zone that remembers its offsets, since asking `Intl` for each row would take most of an import. */
export class Zone {
  private readonly dayStarts = new Map<number, number>();

  constructor(private readonly zone: IANAZone) {}

  /** Days since 1970 on this zone's calendar. */
  dayOf(instant: number): number {
    return Math.floor((instant + this.offsetAt(instant)) / DAY);
  }

  /** The instants at which clocks showed `wall` (written as if in UTC): two in the repeated hour, the earlier first. */
  instantsOf(wall: number): [number] | [number, number] {
    const [before, after] = [this.offsetAt(wall - DAY), this.offsetAt(wall + DAY)];
    if (before === after) return [wall - before];
    const fitsBefore = this.offsetAt(wall - before) === before;
    const fitsAfter = this.offsetAt(wall - after) === after;
    if (fitsBefore && fitsAfter) return [wall - before, wall - after];
    return [wall - (fitsAfter ? after : before)];
  }

  private offsetAt(instant: number): number {
    const day = Math.floor(instant / DAY);
    const offset = this.offsetOnDay(day);
    return offset === this.offsetOnDay(day + 1) ? offset : Math.round(this.zone.offset(instant) * MINUTE);
  }

  private offsetOnDay(day: number): number {
    const offset = this.dayStarts.get(day) ?? Math.round(this.zone.offset(day * DAY) * MINUTE);
    this.dayStarts.set(day, offset);
    return offset;
  }
}

export const zoneOf = (name: string): Zone => new Zone(IANAZone.create(name));
export const isZoneName = (name: string): boolean => name.includes('/') && IANAZone.isValidZone(name);
