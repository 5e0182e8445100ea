import { BadRequestException, NotFoundException } from '@nestjs/common';
import { metricOf } from '@carethread/clinical';
import type { CorrectionBody, NewReading, ObservationsBody, Quantity, ReadingCorrection } from '@carethread/contracts';
import { redact } from '@carethread/language';
import { dayAround } from '@carethread/memory';
import { isDaily } from '@carethread/runtime';
import type { SubjectScope } from '@carethread/store';
import { futureWarnings } from '../inputs/write';
import type { Write } from '../inputs/write';
import { checkMetric, inStandardUnit } from '../routes/standard-units';

/** The quantity in its standard unit. Refuses one that no body could show. */
function possible(place: string, name: string, original: Quantity): Quantity {
  const quantity = inStandardUnit(place, name, original);
  const metric = metricOf(name);
  // A device may report a daily metric in parts, each below a whole day's least.
  const [least, most] = metric ? [metric.daily ? 0 : metric.plausible[0], metric.plausible[1]] : [-Infinity, Infinity];
  if (quantity.value < least || quantity.value > most) {
    throw new BadRequestException(
      `${place}.value: ${original.value} ${original.unit} is not a possible ${name} (${least} to ${most} ${quantity.unit}): check the unit`,
    );
  }
  return quantity;
}

function standardised(item: ObservationsBody['items'][number], index: number): NewReading {
  const { id, metric, effectiveAt, context, comparator } = item;
  const original = { value: item.value, unit: item.unit };
  checkMetric(`items[${index}]`, metric);
  const { value, unit } = possible(`items[${index}]`, metric, original);
  return { id, metric, value, unit, effectiveAt, context, comparator, original };
}

export function observationsWrite({ items, backfill }: ObservationsBody): Write {
  const observations = items.map(standardised);
  const times = items.map(({ effectiveAt }) => effectiveAt);
  const claims = items.flatMap((item) =>
    item.id === undefined ? [] : { id: item.id, metric: item.metric, effectiveAt: item.effectiveAt, body: item },
  );
  return {
    async work(scope) {
      const idsAreNew = await scope.observations.ids.claim(claims);
      return {
        request: { kind: 'observations', observations, idsAreNew, backfill },
        outcome: { warnings: futureWarnings('effectiveAt', times) },
      };
    },
  };
}

function correctionOf(body: CorrectionBody, metric: string): ReadingCorrection {
  const { value, unit, comparator, effectiveAt, context } = body;
  const reason = body.reason && redact(body.reason).text;
  if (body.retract) return { reason };
  if (value === undefined || unit === undefined) return { to: { effectiveAt, context }, reason };
  const original = { value, unit };
  return { to: { ...possible('body', metric, original), original, comparator, effectiveAt, context }, reason };
}

/** A day's total is listed under the id of one of its parts, so a caller may have meant the total. */
async function partWarnings({ observations, subject }: SubjectScope, id: string): Promise<string[]> {
  const part = (await observations.history(id)).at(-1);
  const day = part ? await observations.series(part.metric, dayAround(part.effectiveAt, subject.timeZone), 2) : [];
  return day.some((other) => other.id !== id)
    ? ["this changed one of the day's readings, and the others still count: to change its total, give wholeDay: true"]
    : [];
}

export function correctionWrite(readingId: string, body: CorrectionBody): Write {
  const { wholeDay, backfill, effectiveAt } = body;
  return {
    claim: { namespace: 'correction', id: body.id, body: [readingId, body] },
    async work(scope) {
      const [place] = await scope.observations.ids.placesOf([readingId]);
      if (!place) throw new NotFoundException('the subject has no such reading');
      const daily = isDaily(place.metric);
      if (wholeDay && !daily) throw new BadRequestException(`wholeDay: ${place.metric} has no daily total`);
      const warnings = [
        ...(futureWarnings('effectiveAt', effectiveAt ? [effectiveAt] : []) ?? []),
        ...(daily && !wholeDay ? await partWarnings(scope, readingId) : []),
      ];
      return {
        request: { kind: 'correction', readingId, change: { ...correctionOf(body, place.metric), wholeDay }, backfill },
        outcome: { warnings: warnings.length > 0 ? warnings : undefined },
      };
    },
  };
}
