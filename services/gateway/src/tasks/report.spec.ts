import { expect, it } from 'vitest';
import { reportOf } from './report';

const scoredOf = (pairs: [outcome: string, answer: string | null][]) =>
  pairs.map(([outcome, answer], cases) => ({ outcome, answer, cases, confidence: answer ? 0.8 : 0 }));

it('counts an abstention as wrong, and averages F1 over the labels that occur', () => {
  const scored = scoredOf([
    ['a', 'a'],
    ['a', 'b'],
    ['b', 'b'],
    ['b', null],
  ]);
  expect(reportOf(scored, ['a', 'b', 'c'])).toMatchObject({
    ...{ scored: 4, abstained: 1, accuracy: 0.5, meanConfidence: 0.6, macroF1: 0.5833 },
    confusion: {
      rows: [
        { outcome: 'a', answers: [1, 1, 0], other: 0, abstained: 0 },
        { outcome: 'b', answers: [0, 1, 0], other: 0, abstained: 1 },
        { outcome: 'c', answers: [0, 0, 0] },
      ],
    },
  });
});

it('draws the curve in the order of the answers', () => {
  const scored = scoredOf(Array.from({ length: 20 }, (_, at) => ['a', at < 8 ? 'b' : 'a']));
  expect(reportOf(scored, ['a', 'b']).curve).toEqual([
    { scored: 10, cases: 9, accuracy: 0.2, cumulative: 0.2 },
    { scored: 20, cases: 19, accuracy: 1, cumulative: 0.6 },
  ]);
});

it('lists only the commonest of free outcomes, whatever their case', () => {
  const { accuracy, confusion } = reportOf(
    scoredOf(Array.from({ length: 30 }, (_, at) => [`Gene${at}`, `GENE${at} `])),
    undefined,
  );
  expect([accuracy, confusion.labels.length]).toEqual([1, 20]);
  expect(confusion.rows.at(-1)).toMatchObject({ outcome: null, other: 10 });
});

it('gives no figures for no answers', () => {
  const { accuracy, curve } = reportOf([], undefined);
  expect([accuracy, curve]).toEqual([undefined, []]);
});
