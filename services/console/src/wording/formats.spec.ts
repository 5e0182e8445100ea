import { expect, it } from 'vitest';
import { formatsFor } from './formats';

it.each([
  [0.004, '0.004'],
  [0.85, '0.85'],
  [2.456, '2.46'],
  [7, '7'],
  [72.46, '72.5'],
  [10432, '10,432'],
])('shows a measurement of %d as %s', (value, shown) => {
  expect(formatsFor('en-GB', 'UTC').amount(value)).toBe(shown);
});
