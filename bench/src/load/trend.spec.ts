import { expect, it } from 'vitest';
import { slopeOf } from './trend';

const sawTeeth = (leak) => Array.from({ length: 180 }, (_, step) => 300 + 4 * (step % 12) + leak * step);

it.each([0, 0.5, -0.2])('finds a trend of %d under the saw teeth of garbage collection', (leak) => {
  expect(slopeOf(sawTeeth(leak))).toBeCloseTo(leak, 1);
});
