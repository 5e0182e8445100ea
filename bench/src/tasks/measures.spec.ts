import { describe, expect, it } from 'vitest';
import { accuracy, calibrationError, macroF1 } from './measures';

const answers = [
  { outcome: 'a', answer: ' A', confidence: 1 },
  { outcome: 'a', answer: 'a', confidence: 0.9 },
  { outcome: 'b', answer: 'a', confidence: 0.6 },
  { outcome: 'b', answer: null, confidence: 0 },
];

describe('the measures of a task', () => {
  it.each([
    ['accuracy', accuracy, 0.5],
    ['macro-F1', macroF1, (0.8 + 0) / 2],
    ['calibration error', calibrationError, (0.1 + 0.6) / 4],
  ])('works out %s, with an abstention as wrong', (_, measure, expected) => {
    expect(measure(answers)).toBeCloseTo(expected);
  });
});
