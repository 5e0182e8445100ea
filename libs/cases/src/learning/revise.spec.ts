import { describe, expect, it } from 'vitest';
import { answerCase } from '../answering/answer';
import { Casebook } from '../answering/casebook';
import type { VerifiedCase } from '../case';
import { cohort, featuresOf } from '../cases.fixture';
import { loadFitted } from './fitted';
import { reviseProcedure } from './revise';

async function learn(cases: VerifiedCase[]) {
  const revision = (await reviseProcedure(cases, []))!;
  const [fitted, casebook] = [loadFitted(revision.fitted), new Casebook(cases)];
  return {
    ...revision,
    casebook,
    ask: ({ features }: Pick<VerifiedCase, 'features'>) => answerCase(fitted, casebook, features),
  };
}

const share = <T>(all: T[], counts: (one: T) => boolean | number) =>
  all.reduce((sum, one) => sum + Number(counts(one)), 0) / all.length;

describe('a revised procedure', async () => {
  const [cases, unseen] = [cohort(120, 1), cohort(150, 2)];
  const { recipe, evidence, ask, casebook } = await learn(cases);

  it('beats the neighbours alone, and names the feature that decides', () => {
    const alone = share(unseen, (one) => answerCase(undefined, casebook, one.features).answer === one.outcome);
    expect(share(unseen, (one) => ask(one).answer === one.outcome)).toBeGreaterThan(Math.max(0.95, alone));
    expect(ask({ features: featuresOf({ marker: 90, ward: 'a new one', extra: 1 }) })).toMatchObject({
      answer: 'high',
      evidence: { basis: 'procedure', features: { 0: { name: 'marker', value: 90 } } },
    });
  });

  it('scores each learner, and the recipe before it', async () => {
    expect(evidence.candidates.map(({ learner }) => learner)).toEqual([
      'neighbours',
      'linear',
      'forest',
      'boosted trees',
      'kernel',
    ]);
    const before = { members: [{ learner: 'neighbours' as const, features: ['fields/1'], weight: 1 }], temperature: 1 };
    const again = await reviseProcedure(cases, [], before);
    expect(again?.evidence.previous).toEqual({
      accuracy: evidence.candidates[0]?.accuracy,
      logLoss: evidence.candidates[0]?.logLoss,
    });
  });

  it('is the same whatever the ids and outcomes are called', async () => {
    const renamed = cases.map((one, at) => ({ ...one, id: `${-at}`, outcome: one.outcome === 'high' ? 'z' : 'a' }));
    expect(await learn(renamed)).toMatchObject({ recipe, evidence });
  });
});

describe('hard cases', () => {
  it('finds no signal in noise, and says so by its confidence', async () => {
    const { evidence, ask } = await learn(cohort(150, 3, 1));
    expect(evidence.chosen.accuracy).toBeLessThan(0.62);
    expect(share(cohort(100, 4), (one) => ask(one).confidence)).toBeLessThan(0.62);
  });

  it('is about as confident as it is right', async () => {
    const { ask } = await learn(cohort(200, 5, 0.4));
    const gap = share(cohort(400, 6, 0.4), (one) => {
      const { answer, confidence } = ask(one);
      return confidence - Number(answer === one.outcome);
    });
    expect(Math.abs(gap)).toBeLessThan(0.07);
  });

  it.each<[string, (one: VerifiedCase, at: number) => Partial<VerifiedCase>]>([
    ['one outcome', () => ({ outcome: 'low' })],
    [
      'the same fields in every case',
      (_, at) => ({ outcome: at % 4 ? 'low' : 'high', features: featuresOf({ marker: 1 }) }),
    ],
    ['an outcome that one case has', (_, at) => ({ outcome: at ? 'low' : 'rare' })],
  ])('learns from %s', async (_, change) => {
    const { ask } = await learn(cohort(12, 7).map((one, at) => ({ ...one, ...change(one, at) })));
    const { answer, confidence } = ask(cohort(1, 8)[0]!);
    expect(answer).toBe('low');
    expect(confidence).toSatisfy((value: number) => value > 0.5 && value < 1);
  });

  it('waits for ten cases', async () => {
    expect(await reviseProcedure(cohort(9, 1), ['high', 'low'])).toBeUndefined();
  });

  it('learns from cases with and without a model, and answers both', async () => {
    const { ask } = await learn(
      cohort(80, 9).map((one, at) => {
        const high = one.outcome === 'high';
        return {
          ...one,
          features: featuresOf(
            { hint: Number(high) + (at % 7) / 5 },
            at % 2 ? [Number(high), (at % 5) / 9] : undefined,
          ),
        };
      }),
    );
    const answers = [
      featuresOf({ hint: 1.1 }, [1, 0.2]),
      featuresOf({ hint: 1.1 }, [0, 0.2]),
      featuresOf({ hint: 2.1 }),
    ].map((features) => ask({ features }).answer);
    expect(answers).toEqual(['high', 'low', 'high']);
  });

  it('counts a new outcome and a correction before the next revision', async () => {
    const cases = cohort(60, 10);
    const { ask, casebook } = await learn(cases);
    const strange = (at: number) => featuresOf({ marker: 400 + at, 'noise 1': 500 });
    for (let at = 0; at < 8; at++) casebook.set({ id: `new ${at}`, outcome: 'new', features: strange(at) });
    expect(ask({ features: strange(9) }).answer).toBe('new');
    const wrong = cases.find(({ outcome }) => outcome === 'high')!;
    casebook.set({ ...wrong, outcome: 'low' });
    expect(ask(wrong).answer).toBe('low');
  });
});
