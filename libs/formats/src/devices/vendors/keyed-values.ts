import { entriesOf, rowsOf } from '@carethread/clinical';
import { z } from 'zod';
import { type Measured, notKept, quoted, type Sample, skipped } from '../sample';
import table from './keyed-values.tsv?raw';

const RULES = new Map<string, { metric: string; unit: string; fields: string[] }[]>();
for (const [keys, metric = '', unit = '', fields] of rowsOf(table)) {
  for (const key of entriesOf(keys))
    RULES.set(key, [...(RULES.get(key) ?? []), { metric, unit, fields: entriesOf(fields) }]);
}

const object = z.record(z.string(), z.unknown());

/** The numbers in a value by their lower-case names, or nothing if it is not JSON. */
export function fieldsOf(written: unknown): Map<string, number> | undefined {
  try {
    const value: unknown = typeof written === 'string' ? JSON.parse(written) : written;
    const entries = Object.entries(typeof value === 'number' ? { value } : object.parse(value));
    const numbers = entries.filter(([, each]) => typeof each === 'number' || (typeof each === 'string' && each !== ''));
    return new Map(numbers.map(([name, each]) => [name.toLowerCase(), Number(each)]));
  } catch {
    return undefined;
  }
}

export function keyedSamples(
  key: string,
  fields: Map<string, number> | undefined,
  where: Pick<Measured, 'place' | 'at' | 'until' | 'day' | 'source'>,
): Sample[] {
  const rules = RULES.get(key.toLowerCase());
  if (!rules) return [notKept(where.place, key)];
  if (!fields) return [skipped(where.place, `The value of ${quoted(key)} is neither a number nor JSON.`)];
  const samples = rules.flatMap(({ metric, unit, fields: names }): Sample[] => {
    // Both apps write 0 for what they did not measure.
    const value = names.map((name) => fields.get(name)).find(Boolean);
    return value ? [{ type: 'measured', metric, value, unit, ...where }] : [];
  });
  return samples.length > 0 ? samples : [notKept(where.place, `${key} without a reading`)];
}
