// Prescriptions (RDE, OMP, ORM, RDS), and doses given (RAS, VXU).
import { DateTime, type DurationUnit } from 'luxon';
import type { Instant, Quantity } from '@carethread/contracts';
import type { Entry } from '../entry';
import { careEntries, medicationEntries, type Schedule } from '../records';
import { codedIn, isEmpty, keyOf, named, refOf, type Scene, skipped } from './scene';
import type { Segment, Value } from './segment';
import { CODES } from './tables';

/** Where each segment keeps the drug, the amount, its unit, the directions and the indication. The best source is first. */
const LAYOUTS = [
  { name: 'RXE', drug: 2, amount: 3, unit: 5, sig: 7, reason: 27 },
  { name: 'RXO', drug: 1, amount: 2, unit: 4, sig: 7, reason: 20 },
  { name: 'RXG', drug: 4, amount: 5, unit: 7, sig: 9, reason: 22 },
  { name: 'RXD', drug: 2, amount: 16, unit: 17, sig: 9, reason: 21 },
];
const PERIODS: Record<string, string> = { H: 'h', D: 'd', W: 'wk', L: 'mo' };
const DURATIONS: Record<string, DurationUnit> = { H: 'hours', D: 'days', W: 'weeks', L: 'months' };

export const PHARMACY_SEGMENTS = [...LAYOUTS.map(({ name }) => name), 'RXA'];

function doseOf(amount: string, unit: Value): Quantity | undefined {
  const value = Number(amount);
  const spelling = unit.components.slice(0, 2).find((part) => /\p{L}/u.test(part)) ?? '';
  // "1" of "75 mg" is a count of a strength.
  const [, strength, rest = spelling] = /^(\d+(?:\.\d+)?) ?(\p{L}+)$/u.exec(spelling) ?? [];
  return value > 0 && Number.isFinite(value) ? { value: value * Number(strength ?? 1), unit: rest } : undefined;
}

function scheduleOf(pattern: string): Schedule | undefined {
  const [, every, letter = ''] = /^Q(\d{0,3})([HDWL])$/.exec(pattern) ?? [];
  const [times, period, unit] = CODES.repeatPatterns[pattern] ?? [1, Number(every || 1), PERIODS[letter]];
  return unit && period > 0 ? { times, period, unit } : undefined;
}

/** TQ1, or before 2.5 the same things as components of RXE-1 or ORC-7. */
function timingOf(order: Segment[], { clock }: Scene) {
  const tq1 = order.findLast(({ name }) => name === 'TQ1');
  const older = [named(order, 'RXE')?.field(1), named(order, 'ORC')?.field(7)];
  const part = (at: number) => older.map((tq) => tq?.within(at).component(1)).find(Boolean) ?? '';
  const pattern = (tq1?.field(3).within(1).component(1) || part(2)).toUpperCase();
  return {
    pattern,
    duration: tq1?.get(6) ? tq1.code(6, 2).replace(/^MO.*/, 'L').charAt(0) + tq1.get(6) : part(3).toUpperCase(),
    from: clock.first(tq1?.get(7), part(4)),
    to: clock.first(tq1?.get(8), part(5)),
    asNeeded: pattern.startsWith('PRN') || (tq1?.code(9) || part(6)) === 'PRN',
    words: tq1?.field(11).text || part(8),
  };
}

function endOf(from: Instant | undefined, duration: string): Instant | undefined {
  const [, letter = '', count] = /^([HDWL])([1-9]\d{0,2})$/.exec(duration) ?? [];
  const unit = DURATIONS[letter];
  return (
    from &&
    unit &&
    DateTime.fromISO(from, { zone: 'utc' })
      .plus({ [unit]: Number(count) })
      .toJSDate()
      .toISOString()
  );
}

function administrationIn(rxa: Segment, scene: Scene): Entry[] {
  const code = codedIn(rxa.field(5));
  if (isEmpty(code)) return skipped(rxa, 'it names no drug or vaccine');
  // CVX 998 holds the place of a vaccine in a message that only reports observations.
  if (rxa.get(5) === '998') return [];
  const from = scene.clock.read(rxa.get(3)) ?? scene.at;
  const item = { place: rxa.place, ref: refOf('given', keyOf(code), from), code, at: scene.at, from };
  if (rxa.code(21) === 'D') return [{ type: 'withdrawal', ref: item.ref }];
  const given = !['RE', 'NA'].includes(rxa.code(20));
  if (scene.type.startsWith('VX') || code.codings.some(({ system }) => system === 'CVX'))
    return careEntries({ ...item, kind: 'immunization', status: given ? 'done' : 'not-done' }, scene.context);
  if (!given) return skipped(rxa, 'the dose was not given');
  return medicationEntries({ ...item, status: 'given', dose: doseOf(rxa.get(6), rxa.field(7)) }, scene.context);
}

function prescriptionIn(order: Segment[], scene: Scene): Entry[] {
  const orc = named(order, 'ORC');
  const number = orc?.get(2) || orc?.get(3);
  const states = [orc?.code(1) ?? '', orc?.code(5) ?? ''];
  const cancelled = states.some((state) => CODES.cancelledOrders.has(state));
  const stopped = cancelled || states.some((state) => CODES.stoppedOrders.has(state));
  const sources = LAYOUTS.flatMap((layout) => {
    const segment = named(order, layout.name);
    return segment ? [{ segment, layout, code: codedIn(segment.field(layout.drug)) }] : [];
  });
  const source = sources.find(({ code }) => !isEmpty(code));
  if (!source) {
    if (cancelled && number) return [{ type: 'withdrawal', ref: refOf('prescription', number) }];
    const segment = sources[0]?.segment ?? (stopped && !named(order, 'OBR') ? orc : undefined);
    return segment ? skipped(segment, 'the order names no drug') : [];
  }
  const { segment, layout, code } = source;
  const timing = timingOf(order, scene);
  const at = scene.clock.first(orc?.get(15), orc?.get(9)) ?? scene.at;
  const from = timing.from ?? at;
  const directions = segment.all(layout.sig).map((value) => value.component(2) || value.component(1));
  const reason = codedIn(segment.field(layout.reason));
  const item = {
    place: segment.place,
    ref: refOf('prescription', number, keyOf(code), stopped ? 'end' : at),
    code,
    // A stop may repeat the order's own date.
    at: stopped ? (scene.at ?? at) : at,
    from,
    to: stopped ? (scene.at ?? at) : (timing.to ?? endOf(from, timing.duration)),
    dose: doseOf(segment.get(layout.amount), segment.field(layout.unit)),
    schedule: scheduleOf(timing.pattern),
    asNeeded: timing.asNeeded,
    sig: [...directions, timing.words].filter(Boolean).join('; ') || undefined,
    reason: isEmpty(reason) ? undefined : reason,
  };
  return medicationEntries({ ...item, status: stopped ? 'stopped' : 'active' }, scene.context);
}

/** One order: an ORC and what follows it. */
export const pharmacyIn = (order: Segment[], scene: Scene): Entry[] => [
  ...prescriptionIn(order, scene),
  ...order.filter(({ name }) => name === 'RXA').flatMap((rxa) => administrationIn(rxa, scene)),
];
