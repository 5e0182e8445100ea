import type { NamedBlock } from '../../case';
import { Descriptors, meanOf, momentOf, quantileOf } from '../summary';
import type { Series } from './series';

/** Every series has these, whatever it measures. */
export const OF_ANY_SERIES = { length: 'length of the record', parameters: 'parameters measured' };

/** Each parameter's level, extremes, trend and number of measurements, with the record's first half apart. */
export function seriesDescriptors(series: Series): NamedBlock {
  const descriptors = new Descriptors('series descriptors/1');
  const all = [...series.values()];
  const start = Math.min(...all.map((measurements) => measurements[0]!.time));
  const end = Math.max(...all.map((measurements) => measurements.at(-1)!.time));
  descriptors.add(OF_ANY_SERIES.length, end - start);
  descriptors.add(OF_ANY_SERIES.parameters, series.size);
  for (const [name, measurements] of [...series].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const add = (figure: string, value?: number | string) => descriptors.add(`${name}: ${figure}`, value);
    add('count', measurements.length);
    add('first', measurements[0]?.value);
    add('last', measurements.at(-1)?.value);
    if (typeof measurements[0]?.value === 'string') continue;

    const values = measurements.map(({ value }) => Number(value));
    const times = measurements.map(({ time }) => (time - start) / (end - start || 1));
    const [mean, meanTime] = [meanOf(values), meanOf(times)];
    const sorted = Float64Array.from(values).sort();
    add('lowest', quantileOf(sorted, 0));
    add('highest', quantileOf(sorted, 1));
    add('mean', mean);
    if (values.length > 2) {
      add('trend', meanOf(values.map((value, at) => (value - mean) * (times[at]! - meanTime))) / momentOf(times, 2));
    }
    const early = Float64Array.from(values.filter((_, at) => times[at]! <= 0.5)).sort();
    add('count in the first half', early.length);
    add('lowest in the first half', quantileOf(early, 0));
    add('highest in the first half', quantileOf(early, 1));
    add('mean in the first half', meanOf(early));
  }
  return descriptors.block;
}
