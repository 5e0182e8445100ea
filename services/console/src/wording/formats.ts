import { DateTime, Duration } from 'luxon';
import { useContext, useMemo } from 'react';
import { PersonContext } from '../people/person';
import { localeOf, useLanguage } from './language';

export function formatsFor(locale: string, zone: string) {
  const on = (at: string | number) =>
    typeof at === 'string' ? DateTime.fromISO(at, { zone, locale }) : DateTime.fromMillis(at, { zone, locale });
  const as = (options: Intl.DateTimeFormatOptions) => (at: string | number) => on(at).toLocaleString(options);
  return {
    locale,
    on,
    date: as(DateTime.DATE_MED),
    moment: as(DateTime.DATETIME_MED),
    time: as(DateTime.TIME_SIMPLE),
    day: as({ day: 'numeric', month: 'short' }),
    month: as({ month: 'long', year: 'numeric' }),
    duration: (iso: string) => Duration.fromISO(iso, { locale }).toHuman(),
    number: (value: number, digits = 1) => value.toLocaleString(locale, { maximumFractionDigits: digits }),
    /** A measurement. Small ones keep three figures, since a TSH of 0.04 is not 0. */
    amount: (value: number) =>
      value.toLocaleString(
        locale,
        Math.abs(value) < 10 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 1 },
      ),
    percent: (fraction: number) => fraction.toLocaleString(locale, { style: 'percent' }),
    /** What a date or time field holds, as an instant. */
    instant: (local: string) => on(local).toJSDate().toISOString(),
  };
}

export type Formats = ReturnType<typeof formatsFor>;

/** In a person's record, times are on that person's clock. */
export function useFormats(): Formats {
  const { language } = useLanguage();
  const zone = useContext(PersonContext)?.subject.timeZone ?? 'system';
  return useMemo(() => formatsFor(localeOf(language), zone), [language, zone]);
}
