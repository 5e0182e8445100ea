import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { between, contextOf, episode, fact, observation, use } from '../history.fixture';

const weighed = (value: number) => ({
  kind: 'reading' as const,
  metric: 'weight',
  value,
  unit: 'kg',
  original: { value, unit: 'kg' },
});

const context = contextOf([
  observation('02-01', 'weight', 90, 'kg'),
  observation('05-10', 'weight', 190, 'lb'),
  observation('08-03', 'weight', 181.5, 'lb'),
  observation('12-25', 'weight', 170, 'lb'),
  observation('03-04', 'systolic', 141, 'mmHg'),
  observation('03-04', 'diastolic', 87, 'mmHg'),
  episode('05-10', 'Weighed at the airport clinic.', weighed(86)),
  episode('08-03', 'Home scales.', weighed(82)),
  fact('01-01', 'goals', 'reach 175 lb', {
    kind: 'goal',
    topic: 'weight',
    text: '',
    target: { metric: 'weight', value: 79.3787, unit: 'kg' },
  }),
]);

describe('the readings tool', () => {
  it.each<[object, string]>([
    [{}, 'latest weight reading was 181.5 lb, on 3 August'],
    [{ statistics: ['highest'] }, '198.4 lb, on 1 February'],
    [{ statistics: ['count'] }, 'is 3'],
    [{ statistics: ['mean'], period: between('05-01', '08-31') }, '185.8 lb'],
    [{ statistics: ['change'], from: { period: between('05-01', '05-31') }, to: {} }, 'down 8.5 lb'],
    [{ statistics: ['goal'] }, '6.5 above your target of 175 lb'],
    [{ period: between('05-12', '05-12') }, '190 lb on 10 May'],
    [{ words: 'when I was at the airport' }, 'was 190 lb on 10 May.'],
    [{ metrics: ['systolic', 'diastolic'] }, '141/87 mmHg'],
  ])('answers %j', async (input, words) => {
    const result = await use('readings', { metrics: ['weight'], ...input }, context);
    expect(result).toMatchObject({ found: true, text: expect.stringContaining(words) });
    expect(result.cited).not.toEqual([]);
  });

  it('gives the mean of many glucose readings with their change', async () => {
    const days = Array.from({ length: 24 }, (_, day) => `03-${String(day + 1).padStart(2, '0')}`);
    const readings = days.map((day, place) => observation(day, 'glucose', place % 2 ? 8 : 6, 'mmol/L'));
    const { text } = await use('readings', { metrics: ['glucose'], statistics: ['change'] }, contextOf(readings));
    expect(text).toMatch(/up 2 mmol\/L\. The average was 7 mmol\/L\./);
  });

  it.each<[object, string]>([
    [{ metrics: ['ldl'] }, "don't have any"],
    [{ metrics: ['weight'], period: between('10-01', '10-31') }, 'in October. The nearest is 181.5 lb'],
  ])('does not find %j', async (input, words) => {
    expect(await use('readings', input, context)).toMatchObject({ found: false, text: expect.stringContaining(words) });
  });

  it('gives back the figure that was typed, whatever its unit', async () => {
    const figures = fc.array(fc.integer({ min: 31, max: 299 }), { minLength: 1, maxLength: 9 });
    await fc.assert(
      fc.asyncProperty(figures, async (tenths) => {
        const history = tenths.map((value, index) => observation(`0${index + 1}-01`, 'glucose', value / 10, 'mmol/L'));
        const { text } = await use(
          'readings',
          { metrics: ['glucose'], statistics: ['lowest'] },
          contextOf(history, 'zh-CN'),
        );
        expect(Number(/是([\d.]+) mmol\/L/.exec(text)?.[1])).toBe(Math.min(...tenths) / 10);
      }),
      { seed: 5 },
    );
  });

  it('refuses a statistic that it does not have', async () => {
    await expect(use('readings', { statistics: ['median'] }, context)).rejects.toThrow(/statistics/);
  });
});
