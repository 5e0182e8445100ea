/**
 * Tells the two passes through the repeated hour apart, for one series in file order. A time belongs to the second
 * pass if it was seen before, or once the clock has run against the file's direction.
 */
export class RepeatedHour {
  private night?: { shift: number; seen: Set<number>; last: number; turned: boolean };

  constructor(private readonly descending: boolean) {}

  choose([earlier, later]: readonly [number, number?]): number {
    if (later === undefined) return earlier;
    if (!this.night || Math.abs(earlier - this.night.last) > this.night.shift) {
      this.night = { shift: later - earlier, seen: new Set(), last: earlier, turned: false };
    }
    const night = this.night;
    night.turned ||= this.descending ? earlier > night.last : earlier < night.last;
    const second = night.turned || night.seen.has(earlier);
    night.seen.add(earlier);
    night.last = earlier;
    return second === this.descending ? earlier : later;
  }
}
