import type { Instant } from '@carethread/contracts';
import { DateTime } from 'luxon';

const COMPACT = /^(\d{4})(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?(?:\.(\d{1,9}))?(Z|[+-]\d\d:?(?:\d\d)?)?$/;
const ISO = /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:\.(\d{1,9}))?)?)?)?)? ?(Z|[+-]\d\d:?\d\d)?$/;
/** Earlier years are what databases write for "no date". */
const FIRST_YEAR = 1901;

/**
 * Reads an HL7 timestamp or an ISO one, of any precision. A time with no offset is on the subject's clock, and so is a
 * day with no time, whatever its offset: it must stay on its date. As an `end`, a day, month or year runs to its close.
 */
export function instantOf(
  text: string | undefined,
  timeZone: string,
  edge: 'start' | 'end' = 'start',
): Instant | undefined {
  const written = text?.trim() ?? '';
  const [, year, month, day, hour, minute, second, fraction, offset] = ISO.exec(written) ?? COMPACT.exec(written) ?? [];
  if (!year || Number(year) < FIRST_YEAR) return undefined;
  const zone = hour && offset ? `UTC${offset === 'Z' ? '' : offset.replace(/^(.\d\d):?(\d\d)$/, '$1:$2')}` : timeZone;
  const time = DateTime.fromObject(
    {
      year: Number(year),
      month: Number(month ?? 1),
      day: Number(day ?? 1),
      hour: Number(hour ?? 0),
      minute: Number(minute ?? 0),
      second: Number(second ?? 0),
      millisecond: Number((fraction ?? '').padEnd(3, '0').slice(0, 3)),
    },
    { zone },
  );
  const bound = edge === 'end' && !hour ? time.endOf(day ? 'day' : month ? 'month' : 'year') : time;
  return bound.isValid && bound.toUTC().year <= 9999 ? bound.toJSDate().toISOString() : undefined;
}

/** A whole date of birth as `YYYY-MM-DD`. */
export function birthDateOf(text: string | undefined): string | undefined {
  const date = /^(\d{4})-?(\d\d)-?(\d\d)/
    .exec(text?.trim() ?? '')
    ?.slice(1)
    .join('-');
  return date && DateTime.fromISO(date).isValid ? date : undefined;
}
