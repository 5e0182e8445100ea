import { metricOf, standardise, UnknownUnitError } from '@carethread/clinical';
import type { Quantity } from '@carethread/contracts';
import type { Entry, ReadingEntry, SkippedEntry } from '../entry';
import { type ReadContext, UnreadableFileError } from '../reader';
import { DayTotals } from './day-totals';
import { type Measured, quoted, type Sample, skipped } from './sample';
import { Skips } from './skips';
import { zoneOf } from './time/zone';

/** Kept apart from the metric whose units and range it shares, since it is a device's summary and not a moment's. */
const SUMMARIES = new Map([['resting-heart-rate', 'heart-rate']]);
/** HealthKit and spreadsheets hold 97% as 0.97. */
const MAY_BE_FRACTIONS = new Set(['spo2', 'body-fat', 'hba1c']);
const LAST_INSTANT = Date.UTC(2200, 0);
const FIRST_INSTANT = Date.UTC(1900, 0);

/** One upload's samples as entries. Totals for days come last, since any later row may add to any day. */
export async function* deviceEntries(batches: AsyncIterable<Sample[]>, context: ReadContext): AsyncIterable<Entry> {
  const totals = new DayTotals(zoneOf(context.timeZone));
  const skips = new Skips();
  const warnings = new Set<string>();
  let readings = 0;
  for await (const batch of batches) {
    for (const sample of batch) {
      if (sample.type === 'patient') yield sample;
      else if (sample.type === 'warning') warnings.add(sample.text);
      else if (sample.type === 'not-kept') skips.notKept(sample.place, sample.kind);
      else if (sample.type === 'skipped') skips.fault(sample);
      else if (!isTimely(sample)) skips.fault(skipped(sample.place, 'Its time cannot be right.'));
      else if (sample.type === 'asleep') totals.addStage(sample);
      else {
        const quantity = quantityOf(sample);
        if ('reason' in quantity) skips.fault(quantity);
        else if (metricOf(sample.metric)?.daily) totals.add(sample, quantity.value);
        else {
          readings++;
          yield readingOf(sample, quantity);
        }
      }
    }
  }
  for (const total of totals.entries()) {
    if (total.type === 'reading') readings++;
    yield total;
  }
  const fault = skips.firstFault;
  if (readings === 0 && fault) {
    throw new UnreadableFileError(`No reading could be read. The first fault is at ${fault.place}: ${fault.reason}`);
  }
  if (readings === 0 && skips.entries().length === 0) throw new UnreadableFileError('The file is empty of readings.');
  if (readings === 0) warnings.add('The file holds no readings of a kind that is kept.');
  yield* skips.entries();
  for (const text of warnings) yield { type: 'warning', text };
}

function isTimely({ at, until = at }: { at: number; until?: number }): boolean {
  return at >= FIRST_INSTANT && at <= until && until <= LAST_INSTANT;
}

function quantityOf({ metric, value, unit, place }: Measured): Quantity | SkippedEntry {
  const known = metricOf(SUMMARIES.get(metric) ?? metric);
  if (!Number.isFinite(value)) return skipped(place, `Its ${metric} is not a number.`);
  if (!known) return { value, unit };
  try {
    const isFraction = unit === '%' && value <= 1 && MAY_BE_FRACTIONS.has(metric);
    const given = { value: isFraction ? Number((value * 100).toPrecision(6)) : value, unit };
    const quantity = unit === known.unit ? given : standardise(known.id, given);
    const [least, most] = known.plausible;
    if (quantity.value >= least && quantity.value <= most) return quantity;
    return skipped(place, `${value} ${unit} is not a possible ${metric}.`);
  } catch (error) {
    if (!(error instanceof UnknownUnitError)) throw error;
    return skipped(place, `${quoted(unit)} is not a unit of ${metric}.`);
  }
}

function readingOf({ metric, at, value, unit, comparator, context }: Measured, quantity: Quantity): ReadingEntry {
  return {
    type: 'reading',
    metric,
    value: quantity.value,
    unit: quantity.unit,
    effectiveAt: new Date(at).toISOString(),
    original: { value, unit },
    authority: 'device',
    ...(comparator && { comparator }),
    ...(context && { context }),
  };
}
