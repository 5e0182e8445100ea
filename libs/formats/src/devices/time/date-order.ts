import { type ReadContext, UnreadableFileError } from '../../reader';
import { quoted } from '../sample';
import type { DateOrder, WrittenTime } from './written-time';
import { DAY, HOUR } from './zone';

const ORDERS: readonly DateOrder[] = ['dmy', 'mdy', 'ymd'];
const NAMES = { dmy: 'day first', mdy: 'month first', ymd: 'year first' };
/** Rows this close across midnight are a sensor's run, not a coincidence of months. */
const UNBROKEN_RUN = 2 * HOUR;

/** Gathers what a table's dates say about their own order. */
export class DateEvidence {
  /** For each order, the first date that rules it out. */
  private readonly against = new Map<DateOrder, string>();
  private readonly unbroken = new Set<DateOrder>();
  private readonly stated = new Set<DateOrder>();
  private doubtful?: string;
  private previous?: WrittenTime;

  see(time: WrittenTime, cell: string, place: string): void {
    const { days = {}, clock } = time;
    if (days.dmy === days.mdy && (days.ymd ?? days.dmy) === days.dmy && days.dmy !== undefined) {
      if (days.ymd !== undefined) return;
    } else if (Object.values(days).filter((day) => day !== undefined).length > 1) {
      this.doubtful ??= `${quoted(cell)} (${place})`;
    }
    for (const order of ORDERS) {
      const [day, before] = [days[order], this.previous?.days?.[order]];
      if (day === undefined && !this.against.has(order)) this.against.set(order, `${quoted(cell)} (${place})`);
      if (day === undefined || before === undefined || day === before) continue;
      const gap = (day - before) * DAY + (clock ?? NaN) - (this.previous?.clock ?? NaN);
      if (Math.abs(gap) <= UNBROKEN_RUN) this.unbroken.add(order);
    }
    this.previous = time;
  }

  /** A heading such as "Date (DD/MM/YYYY)", or a title's date that can be read only one way. */
  hint(order: DateOrder): void {
    this.stated.add(order);
  }

  decide({ dateOrder, locale }: ReadContext): { order: DateOrder; warning?: string } {
    const possible = ORDERS.filter((order) => !this.against.has(order));
    if (dateOrder && (possible.includes(dateOrder) || possible.length === 0)) return { order: dateOrder };
    if (possible.length === 0) {
      const dates = `${this.against.get('mdy')} and ${this.against.get('dmy')}`;
      throw new UnreadableFileError(`The dates ${dates} are in different orders. Correct them, or give dateOrder.`);
    }
    const only = (orders: DateOrder[]) => (orders.length === 1 ? orders[0] : undefined);
    const usual = orderIn(locale);
    const shown =
      only(possible) ??
      only(possible.filter((order) => this.stated.has(order))) ??
      only(possible.filter((order) => this.unbroken.has(order))) ??
      // A two-digit year comes first only where that is the custom.
      (usual === 'ymd' ? undefined : only(possible.filter((order) => order !== 'ymd'))) ??
      (this.doubtful ? undefined : possible[0]);
    if (shown && dateOrder) {
      const date = this.against.get(dateOrder);
      throw new UnreadableFileError(`The date ${date} is not ${NAMES[dateOrder]}, as dateOrder says.`);
    }
    if (shown) return { order: shown };
    const remedy = `dateOrder (${possible.join(' or ')})`;
    if (!usual || !possible.includes(usual)) {
      throw new UnreadableFileError(`The date ${this.doubtful} is ambiguous: day or month first? Give ${remedy}.`);
    }
    const read = `Dates such as ${this.doubtful} are ambiguous, and were read ${NAMES[usual]} as usual in ${locale}.`;
    return { order: usual, warning: `${read} If that is wrong, undo the import and give ${remedy}.` };
  }
}

/** English without a country settles nothing, and Canada uses every order. */
function orderIn(locale: string): DateOrder | undefined {
  if (/^en$|-CA$/i.test(locale)) return undefined;
  const parts = new Intl.DateTimeFormat(locale).formatToParts(0);
  const letters = parts.map(({ type }) => (type === 'literal' ? '' : type[0])).join('');
  return ORDERS.find((order) => order === letters);
}
