import { describe, expect, it } from 'vitest';
import { MOST_CASES } from '../case';
import { cohort, featuresOf } from '../cases.fixture';
import { answerCase } from './answer';
import { Casebook } from './casebook';

describe('an answer from cases alone', () => {
  const three = [1, 2, 9].map((size) => ({
    id: `${size}`,
    outcome: size > 5 ? 'large' : 'small',
    features: featuresOf({ size }),
  }));

  it('abstains with none', () => {
    expect(answerCase(undefined, new Casebook(), featuresOf({ size: 1 }))).toMatchObject({
      answer: null,
      confidence: 0,
      evidence: { basis: 'none' },
    });
  });

  it('follows the nearest of three, without much confidence', () => {
    const { answer, confidence, evidence } = answerCase(undefined, new Casebook(three), featuresOf({ size: 8 }));
    expect([answer, evidence.basis, ...evidence.similar.map(({ id }) => id)]).toEqual([
      'large',
      'cases',
      '9',
      '2',
      '1',
    ]);
    expect(confidence).toBeLessThan(0.7);
  });

  it('is the same from a casebook that grew, and lost a case, as from one loaded at once', () => {
    const [cases, { features }] = [cohort(110, 1), cohort(1, 2)[0]!];
    const grown = new Casebook();
    for (const one of cases) {
      answerCase(undefined, grown, one.features);
      grown.set(one);
    }
    expect(answerCase(undefined, grown, features)).toEqual(answerCase(undefined, new Casebook(cases), features));
    grown.delete(cases[0]!.id);
    expect(answerCase(undefined, grown, features)).toEqual(
      answerCase(undefined, new Casebook(cases.slice(1)), features),
    );
  });

  it('comes from the newest cases', () => {
    const { size, cases } = new Casebook(cohort(MOST_CASES + 2, 1));
    expect([size, cases[0]?.id]).toEqual([MOST_CASES, '1-2']);
  });
});
