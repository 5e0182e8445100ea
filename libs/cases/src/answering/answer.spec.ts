import { describe, expect, it } from 'vitest';
import { MOST_CASES } from '../case';
import { cohort, featuresOf } from '../cases.fixture';
import { encodeCase } from '../encoding/encode-case';
import { fileOf } from '../encoding/files.fixture';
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

  const series = (parameter: string, value: number) => fileOf(`time,parameter,value\n00:10,${parameter},${value}\n`);
  it.each([
    ['table', { fields: { size: 1 } }, { fields: { size: 2 } }, { fields: { colour: 'red' } }],
    ['timeseries', series('pulse', 60), series('pulse', 90), series('rain', 3)],
    ['sequence', { sequence: 'MKLLVW' }, { sequence: 'MDEEPW' }, { sequence: 'ACGT'.repeat(8) }],
  ] as const)('abstains on a %s that has nothing in common with them', async (modality, known, alike, strange) => {
    const casebook = new Casebook([{ id: 'one', outcome: 'yes', features: await encodeCase(modality, known) }]);
    expect(answerCase(undefined, casebook, await encodeCase(modality, alike)).answer).toBe('yes');
    expect(answerCase(undefined, casebook, await encodeCase(modality, strange))).toMatchObject({
      answer: null,
      evidence: { basis: 'none', similar: [] },
    });
  });

  it('calls a lone case the same only if it is', () => {
    const casebook = new Casebook(three.slice(0, 1));
    const similarityOf = (size: number) =>
      answerCase(undefined, casebook, featuresOf({ size })).evidence.similar[0]?.similarity;
    expect(similarityOf(1)).toBe(1);
    expect(similarityOf(500)).toBeLessThan(0.5);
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

  it('is the same from a casebook that grew as from one loaded at once', () => {
    const [cases, { features }] = [cohort(110, 1), cohort(1, 2)[0]!];
    const grown = new Casebook();
    for (const one of cases) {
      answerCase(undefined, grown, one.features);
      grown.set(one);
    }
    expect(answerCase(undefined, grown, features)).toEqual(answerCase(undefined, new Casebook(cases), features));
  });

  it('comes from the newest cases', () => {
    const { size, cases } = new Casebook(cohort(MOST_CASES + 2, 1));
    expect([size, cases[0]?.id]).toEqual([MOST_CASES, '1-2']);
  });
});
