import { DateTime, FixedOffsetZone, type Zone } from 'luxon';
import type { Instant } from '@carethread/contracts';

const TIMESTAMP = /^(\d{4})(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?(?:\.?(\d{1,6}))?\s?(?:([+-])(\d\d):?(\d\d)?|(Z))?$/;
const ISO_PUNCTUATION = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d))?)?/;
const NOON = 12;

function partsOf(text: string) {
  const match = TIMESTAMP.exec(text.replace(ISO_PUNCTUATION, '$1$2$3$4$5$6'));
  if (!match) return undefined;
  const [, year, month, day, hour, minute, second, fraction = '', sign, hours, minutes, utc] = match;
  const offset = sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes ?? 0)) : utc ? 0 : undefined;
  const clock = { hour: Number(hour ?? 0), minute: Number(minute ?? 0), second: Number(second ?? 0) };
  return {
    date: { year: Number(year), month: Number(month ?? 1), day: Number(day ?? 1) },
    clock: hour === undefined ? undefined : { ...clock, millisecond: Number(fraction.padEnd(3, '0').slice(0, 3)) },
    offset,
  };
}

/** Reads a message's times. One without an offset is on the sender's clock, which MSH-7 may give. */
export class Clock {
  private readonly senderZone: string | Zone;

  constructor(
    sentAt: string,
    private readonly subjectZone: string,
  ) {
    const offset = partsOf(sentAt)?.offset;
    this.senderZone = subjectZone;
    const sent = this.read(sentAt);
    // A sender on the subject's clock also shares its daylight saving, which a bare offset would miss.
    if (offset !== undefined && sent && DateTime.fromISO(sent, { zone: subjectZone }).offset !== offset)
      this.senderZone = FixedOffsetZone.instance(offset);
  }

  /** A bare date is noon of that day for the subject, so that it stays on its day. */
  read(text: string): Instant | undefined {
    const parts = partsOf(text);
    if (!parts || parts.date.year < 1900 || parts.date.year > 8999) return undefined;
    const { date, clock, offset } = parts;
    const zone = !clock ? this.subjectZone : offset === undefined ? this.senderZone : FixedOffsetZone.instance(offset);
    const time = DateTime.fromObject({ ...date, ...(clock ?? { hour: NOON }) }, { zone });
    return time.isValid ? time.toJSDate().toISOString() : undefined;
  }

  /** The first of the texts that is a time. */
  first(...texts: (string | undefined)[]): Instant | undefined {
    for (const text of texts) {
      const time = text ? this.read(text) : undefined;
      if (time) return time;
    }
    return undefined;
  }
}

export function dateOf(text: string): string | undefined {
  const date = /^\d{4}-?\d\d-?\d\d/.test(text) ? partsOf(text)?.date : undefined;
  return (date && DateTime.fromObject(date, { zone: 'utc' }).toISODate()) ?? undefined;
}
