import type { Features, FieldValue, VerifiedCase } from './case';
import { fieldsBlock } from './encoding/fields';
import { seeded } from './learners/training';

export const featuresOf = (fields: Record<string, FieldValue>, vector?: number[]): Features => ({
  blocks: [fieldsBlock(fields), ...(vector ? [{ source: 'model/1', vector: Float32Array.from(vector) }] : [])],
});

/** The outcome follows from `marker` alone, among six fields of noise, unless `noise` replaces it by a coin's toss. */
export function cohort(count: number, seed: number, noise = 0): VerifiedCase[] {
  const draw = seeded(seed);
  return Array.from({ length: count }, (_, at) => {
    const marker = draw(100);
    const others = Object.fromEntries([1, 2, 3, 4, 5].map((field) => [`noise ${field}`, draw(5) ? draw(100) : null]));
    const high = draw(100) < 100 * noise ? draw(2) === 1 : marker >= 50;
    const fields = { marker, ward: `ward ${'abc'[draw(3)]}`, never: null, ...others };
    return { id: `${seed}-${at}`, outcome: high ? 'high' : 'low', features: featuresOf(fields) };
  });
}
