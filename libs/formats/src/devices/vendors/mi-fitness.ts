import { notKept, type Sample, wholeDay } from '../sample';
import { DAY } from '../time/zone';
import { fieldsOf, keyedSamples } from './keyed-values';

export interface MiFitnessRow {
  place: string;
  at: number;
  key: string;
  value: string;
  source: string;
  /** Only the file of daily summaries has this column. */
  tag?: string;
}

/** A row of the Mi Fitness export, whose value is JSON. */
export function miFitnessSamples({ place, at, key, value, source, tag }: MiFitnessRow): Sample[] {
  const fields = fieldsOf(value);
  if (tag) {
    if (tag !== 'daily_report' || (key !== 'steps' && key !== 'sleep')) return [notKept(place, `${tag} of ${key}`)];
    // A summary is stamped with its date's midnight, in UTC or in the phone's zone.
    const day = Math.round(at / DAY);
    return keyedSamples(key, fields, { place, ...wholeDay(day), source: 'summary' });
  }
  const [bedtime, waking] = [fields?.get('bedtime'), fields?.get('wake_up_time')];
  const when = bedtime && waking ? { at: bedtime * 1000, until: waking * 1000 } : { at };
  return keyedSamples(key, fields, { place, ...when, source });
}
