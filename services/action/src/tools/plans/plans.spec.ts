import { Lexicon } from '@carethread/clinical';
import type { Memory } from '@carethread/contracts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { contextOf, course, episode, fact, procedure, term, use } from '../history.fixture';
import { toolNamed } from '../registry';
import en from './en.yaml?raw';
import { DISHES, RULES, SESSIONS, THINGS } from './tables';
import { closureOf, contentsOf, thingsIn } from './things';
import { leaningsIn, shapeIn } from './wishes';

const lexicon = Lexicon.standard();
const allergy = (key: string, known = true) =>
  fact('01-01', 'allergies', key, { kind: 'allergy', substance: { ...term(key), known }, reactions: [] });
const ill = (key: string) =>
  fact('01-02', 'conditions', key, { kind: 'condition', condition: term(key), status: 'active' });
const limit = (text: string, ...avoids: string[]) =>
  fact('01-03', 'constraints', text, { kind: 'constraint', topic: text, text, avoids });
const taste = (text: string) => fact('01-04', 'preferences', text, { kind: 'preference', topic: text, text });
const pregnant = fact('09-01', 'conditions', 'pregnant', { kind: 'pregnancy', status: 'active' });

const rowsOf = (text: string) => text.split('\n').filter((row) => /^(?:Day|第)/.test(row));

async function daysOf(tool: string, history: Memory[], input: object = {}, locale = 'en-GB') {
  return rowsOf((await use(tool, input, contextOf(history, locale))).text);
}

/** The words that must not reach the reader are written here apart from the tables, so that a wrong row is caught. */
const RULED_OUT: Record<string, [Memory, RegExp][]> = {
  'meal-plan': [
    [allergy('peanut'), /peanut|kung pao/],
    [allergy('cashew'), /walnut|almond|pesto/],
    [allergy('crab'), /shrimp|oyster/],
    [allergy('cod'), /salmon|cod|tuna|trout|sardine|bass|carp/],
    [allergy('egg'), /egg|omelette|frittata|meatball|wonton|pasta/],
    [allergy('milk'), /(?<!soy )milk|yogurt|cheese|mozzarella|pesto|frittata/],
    [allergy('soy'), /soy|tofu|edamame|kung pao/],
    [allergy('latex'), /banana|avocado/],
    [allergy('carrots', false), /carrot|lentil stew|beef stew,/],
    [ill('celiac-disease'), /bread|toast|bagel|pasta|noodle|bun|barley|couscous|wonton|pancake|\boat/],
    [ill('gout'), /shrimp|sardine|beef|lamb|duck/],
    [ill('type-2-diabetes'), /white rice|congee|couscous/],
    [ill('chronic-kidney-disease'), /banana|potato|spinach|tomato|smoked/],
    [pregnant, /smoked|tuna/],
    [course('01-05', 'warfarin', 3), /grapefruit|spinach|broccoli/],
    [course('01-05', 'simvastatin', 20), /grapefruit/],
    [course('01-05', 'phenelzine', 15), /cheese|mozzarella|tofu|soy/],
    [
      limit('Vegetarian', 'meat', 'fish', 'shellfish'),
      /chicken|beef|pork|lamb|turkey|duck|salmon|cod|shrimp|wonton|mapo|oyster/,
    ],
    [taste('Dislikes aubergine'), /aubergine/],
    [episode('03-03', 'Honestly I never eat cauliflower.'), /cauliflower/],
    [procedure('02-01', 'quinoa at lunch', 'bloating', 'failed'), /quinoa/],
    [procedure('02-02', 'cutting out corn', 'bloating', 'worked'), /corn/],
  ],
  'activity-plan': [
    [pregnant, /jogging|interval|badminton|weight training|cycling|Pilates|hill/],
    [ill('osteoarthritis'), /jogging|squats|lunges|badminton|hill|interval/],
    [ill('epilepsy'), /swimming|pool|cycling/],
    [ill('heart-failure'), /brisk|jogging|weight training|rowing|[3-9]\d minutes/],
    [course('01-05', 'apixaban', 5), /cycling|badminton|hill/],
    [limit('No heavy lifting', 'heavy-lifting'), /weight training/],
    [limit('Exercise for 20 minutes at most'), /(?:25|[3-9]\d) minutes/],
    [taste('Dislikes swimming'), /swimming|pool/],
    [procedure('02-01', 'yoga', 'back-pain', 'failed'), /yoga/],
  ],
};

describe.each(Object.entries(RULED_OUT))('%s', (tool, cases) => {
  const wishes = fc.subarray([
    'peanuts',
    'shrimp',
    'eggs',
    'salmon',
    'quinoa',
    'tofu',
    'jogging',
    'swimming',
    'yoga',
    'weights',
  ]);
  const own: Record<string, fc.Arbitrary<unknown>> = tool === 'meal-plan'
    ? { cuisine: fc.constantFrom('western', 'chinese') }
    : { effort: fc.integer({ min: -2, max: 2 }), minutes: fc.constantFrom(undefined, 60) };

  it('never holds what the profile rules out, whatever is asked for', async () => {
    let made = 0;
    const property = fc.asyncProperty(
      fc.subarray(cases, { maxLength: 6 }),
      fc.record({ days: fc.integer({ min: 1, max: 30 }), with: wishes, ...own }),
      async (profile, input) => {
        const days = await daysOf(
          tool,
          profile.map(([memory]) => memory),
          input,
        );
        made += Number(days.length === input.days);
        for (const [, words] of profile) expect(days.join('\n')).not.toMatch(words);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 150 });
    expect(made).toBeGreaterThan(140);
  }, 60_000);

  it('would hold each of those things for someone else', async () => {
    const inputs =
      tool === 'meal-plan' ? [{ cuisine: 'western' }, { cuisine: 'chinese' }] : [{ effort: 0 }, { effort: 1 }];
    const all = (await Promise.all(inputs.map((input) => daysOf(tool, [], { days: 30, ...input })))).flat().join('\n');
    expect(cases.map(([, words]) => words).filter((words) => !words.test(all))).toEqual([]);
  });

  it('varies from day to day, and cites what shaped it', async () => {
    const history = cases.slice(0, 2).map(([memory]) => memory);
    const { text, cited } = await use(tool, { days: 30 }, contextOf(history));
    const days = rowsOf(text).map((row) => row.replace(/^Day \d+/, ''));
    expect(days.filter((day, index) => day === days[index - 1])).toEqual([]);
    expect(new Set(cited)).toEqual(new Set(history.map(({ id }) => id)));
  });
});

describe('the tables', () => {
  it('use only ids that exist, and notes that have wording', () => {
    const rules = [...RULES.meals, ...RULES.activity];
    const ids = [
      ...[...DISHES, ...SESSIONS].flatMap(({ holds }) => holds),
      ...[...THINGS.values()].flatMap(({ kinds }) => kinds),
      ...rules.flatMap(({ when, avoid }) => [...when, ...avoid]),
      ...[
        RULES.families,
        RULES.untracked,
        RULES.lasting,
        ...Object.values(RULES.diets),
        ...Object.entries(RULES.crossReactions).flat(),
      ].flat(),
    ];
    expect(ids.filter((id) => !THINGS.has(id) && !lexicon.get(id))).toEqual([]);
    expect(rules.filter(({ note }) => note && !(`note.${note}` in parse(en)))).toEqual([]);
  });

  it('list every allergen that a dish is named after', () => {
    const unlisted = DISHES.flatMap((dish) => {
      const named = closureOf(
        Object.values(dish.name).flatMap((name) =>
          name.split(/ |(?<=配)/).flatMap((word) => thingsIn(word, lexicon).map(({ id }) => id)),
        ),
        lexicon,
      );
      return RULES.families
        .filter((id) => named.has(id) && !contentsOf(dish, lexicon).has(id))
        .map((id) => `${dish.name.en}: ${id}`);
    });
    // Soy milk is not milk, nor peanut butter butter.
    expect(unlisted.filter((entry) => !/(?:soy milk|peanut butter).*: dairy/.test(entry))).toEqual([]);
  });
});

describe('what a plan says of itself', () => {
  it.each([
    [allergy('jackfruit', false), true],
    [allergy('honey fungus', false), true],
    [allergy('sulfites'), true],
    [allergy('zucchini', false), false],
    [allergy('penicillin'), false],
  ])('reports an allergen as unchecked only if the tables lack it (%#)', async (memory, unchecked) => {
    expect((await use('meal-plan', {}, contextOf([memory]))).text.includes('Not checked')).toBe(unchecked);
  });

  it('obeys an allergy that is told in the request itself', async () => {
    expect(
      (await daysOf('meal-plan', [], { words: "I'm allergic to eggs. A month of meals, please." })).join(),
    ).toMatch(/^(?!.*egg).*Day 30/);
  });

  it('recommends what worked, unless it has since been ruled out', async () => {
    const worked = procedure('02-01', 'a handful of almonds before bed', 'poor-sleep', 'worked');
    expect((await use('meal-plan', {}, contextOf([worked]))).text).toMatch(
      /has worked for you: “a handful.*Day 1.*almonds/s,
    );
    expect((await use('meal-plan', {}, contextOf([worked, allergy('walnut')]))).text).not.toContain('almond');
  });

  it('hands back a constraint that it cannot apply', async () => {
    expect((await use('meal-plan', {}, contextOf([limit('Must not eat after 7pm')]))).text).toMatch(
      /keep to it yourself: “must not eat after 7pm”/,
    );
  });

  it.each([
    ['meal-plan', ill('anorexia')],
    ['activity-plan', episode('11-29', 'x', { kind: 'symptom', symptom: term('chest-pain'), status: 'active' })],
    ['activity-plan', limit('No exercise', 'exercise')],
  ])('makes no %s when the record forbids one (%#)', async (tool, memory) => {
    expect(await toolNamed(tool)?.run({}, contextOf([memory]))).toMatchObject({
      data: { days: [] },
      lines: [{ citations: [{ id: memory.id }] }],
    });
  });
});

describe('feedback', () => {
  async function revised(tool: string, turns: string[], locale?: string) {
    const earlier = turns.slice(0, -1).map((text, index) => episode(`11-2${index}`, text));
    return (await daysOf(tool, earlier, { words: turns.at(-1), earlier: earlier.map(({ id }) => id) }, locale)).join(
      '\n',
    );
  }

  it.each([
    ['meal-plan', ['Meals for 9 days', 'no fish'], /salmon|cod|tuna|trout/, 'en-GB'],
    ['meal-plan', ['Meals for 9 days', 'no fish', 'and drop the quinoa'], /salmon|cod|quinoa/, 'en-GB'],
    ['meal-plan', ['排九天的食谱', '换掉燕麦'], /燕麦/, 'zh-CN'],
    ['activity-plan', ['Workouts for 9 days', 'too hard'], /brisk|25 minutes/, 'en-GB'],
  ])('revises the %s after %j', async (tool, turns, gone, locale) => {
    expect(await revised(tool, turns.slice(0, 1), locale)).toMatch(gone);
    const days = await revised(tool, turns, locale);
    expect(days).not.toMatch(gone);
    expect(days.split('\n')).toHaveLength(9);
  });

  it('swaps one meal, and leaves the days before it', async () => {
    const [before, after] = await Promise.all(
      [['Meals for 3 days'], ['Meals for 3 days', 'swap day 3 lunch']].map(async (turns) =>
        (await revised('meal-plan', turns)).split('\n'),
      ),
    );
    expect(after?.map((day, index) => day === before?.[index])).toEqual([true, true, false]);
  });

  it.each(['Had soup today, no bread.', 'Thanks!', 'My pulse was 70'])('takes "%s" for no feedback', async (words) => {
    expect(await revised('meal-plan', ['Meals for 3 days', words])).toBe('');
  });

  it.each([
    ['swap the oats for eggs', ['oats'], ['egg']],
    ["I don't like carrots or peas, but more tofu", ['carrot', 'pea'], ['tofu']],
    ['dairy-free please', ['dairy'], []],
    ['把鸡肉换成鱼', ['chicken'], ['fish']],
    ['香菜不要，多点豆腐', ['coriander'], ['tofu']],
    ['low blood sugar', [], []],
  ])('reads "%s"', (text, unwanted, wanted) => expect(leaningsIn(text, lexicon)).toMatchObject({ unwanted, wanted }));

  it.each([
    ['two weeks of meals', 14],
    ['半个月的食谱', 14],
    ['一周食谱', 7],
    ["I'm 20 weeks pregnant, plan my meals", undefined],
    ['3 days a week', undefined],
  ])('reads the length of "%s"', (text, days) => expect(shapeIn(text).days).toBe(days));
});

it.each([
  ['meal-plan', pregnant, /smoked|tuna|pregnan|pasteurised/i],
  ['meal-plan', allergy('peanut'), /peanut|kung pao|no food allergies/i],
  ['activity-plan', pregnant, /jogging|cycling|badminton|pregnan/i],
])('keeps a %s to what its caller may not see, and names none of it (%#)', async (tool, hidden, unsaid) => {
  const planWith = (history: Memory[]) =>
    use(tool, { days: 30 }, { ...contextOf([]), wholeMemories: contextOf(history).memories });
  const [plan, plain] = [await planWith([hidden]), await planWith([])];
  expect(plain.text).toMatch(unsaid);
  expect(plan.text).not.toMatch(unsaid);
  expect(plan.cited).toEqual([]);
  const prose = ({ text }: typeof plan) => text.split('\n').filter((row) => !row.startsWith('Day'));
  expect(prose(plan)).toEqual(prose(plain));
  expect(plan.text).toMatch(/may not show all of the record/);
});
