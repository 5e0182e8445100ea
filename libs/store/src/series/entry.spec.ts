import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY_MS, instantOf } from './entry';

it('writes an instant as Date does, before 1970 and across midnight too', () => {
  const steps = fc.array(fc.integer({ min: -DAY_MS, max: DAY_MS }));
  fc.assert(
    fc.property(fc.integer({ min: -1e14, max: 1e15 }), steps, (start, offsets) => {
      for (const ms of [0, ...offsets].map((offset) => start + offset))
        expect(instantOf(ms)).toBe(new Date(ms).toISOString());
    }),
    { seed: 1 },
  );
});
