import { Lexicon } from '@carethread/clinical';
import type { Fact, Plan, Utterance } from '@carethread/contracts';
import { MemorySet } from '@carethread/memory';
import { describe, expect, it } from 'vitest';
import { makePlan } from './make-plan';

const NOW = '2024-11-20T10:00:00.000Z';

async function planOf(
  text: string,
  { remember = false, memories = new MemorySet(), role = 'subject' } = {},
): Promise<Plan> {
  const utterance = {
    sourceId: 'm',
    episodeId: 'e',
    occurredAt: NOW,
    speaker: { role },
    text,
    statements: [],
    tasks: [],
    entities: [],
  };
  const { plan } = await makePlan({
    subject: { id: 's', kind: 'person', timeZone: 'UTC', locale: /\p{Script=Han}/u.test(text) ? 'zh-CN' : 'en-GB' },
    utterance: utterance as Utterance,
    remember,
    budgetChars: 2000,
    memories,
    lexicon: Lexicon.standard(),
    series: async () => [],
    recall: async () => ({ text: '', items: [], verdicts: [] }),
  });
  return plan;
}

describe('makePlan', () => {
  it('does not look for a vaccine among the medicines', async () => {
    expect((await planOf('Did I get the shingles jab?')).steps.map(({ tool }) => tool)).not.toContain('medications');
  });

  it.each<[string, string, object]>([
    ['Lowest pulse since June?', 'readings', { metrics: ['heart-rate'], statistics: ['lowest'] }],
    ['average fasting glucose in October', 'readings', { statistics: ['mean'], context: 'fasting' }],
    [
      'How did my weight move from March to July?',
      'readings',
      { statistics: ['change'], to: { period: { said: 'July' } } },
    ],
    ['八月份我的心率最高到过多少？', 'readings', { metrics: ['heart-rate'], statistics: ['highest'] }],
    ['第三次产检量的体重多少？', 'readings', { visit: { nth: 3, called: '产检' } }],
    ['Which statin is it that I take?', 'medications', { aspect: 'regimen', drugs: ['statin'] }],
    ['How come I came off warfarin?', 'medications', { aspect: 'stopped', drugs: ['warfarin'] }],
    ['Have I skipped any tablets lately?', 'medications', { aspect: 'missed' }],
    ['华法林是啥时候开始吃的？', 'medications', { aspect: 'history', drugs: ['warfarin'] }],
    ['Got any allergies on file for me?', 'allergies', {}],
    ['Which foods must I steer clear of?', 'restrictions', {}],
    ['What step target did I set?', 'profile', { section: 'goals' }],
    ['When was my last mammogram?', 'care', { aspect: 'last' }],
    ['Which of us is allergic to latex?', 'whose', {}],
    ['家里哪个人吃花生会过敏？', 'whose', {}],
    ['控尿酸用的是哪个？', 'medications', { aspect: 'regimen' }],
    ['Did the ultrasound pick up anything?', 'recall', { finding: true }],
    [
      'Change in pulse from my first reading of the year to June?',
      'readings',
      { from: { period: { from: '2024-01-01T00:00:00.000Z' } } },
    ],
    ['心率从11月到3月变化多大？', 'readings', { from: { period: { from: '2023-11-01T00:00:00.000Z' } } }],
    [
      'My pulse in March compared with November?',
      'readings',
      { from: { period: { from: '2024-11-01T00:00:00.000Z' } } },
    ],
    ['Whose inhaler was that?', 'whose', {}],
    ['Which creams were useless on my rash?', 'procedures', { standing: 'failed' }],
    ['落枕那会儿哪个法子管用？', 'procedures', { standing: 'works' }],
    ['Lowest lipoprotein score so far?', 'figures', { statistics: ['lowest'] }],
    ['How many nosebleeds have I had?', 'bouts', {}],
    ['What was it that calmed the itching?', 'procedures', { standing: 'works' }],
    ['Ferry on Friday. How do I prevent the sickness?', 'procedures', {}],
    ['Dizzy this morning. What are my steps?', 'procedures', {}],
    ['What are my steps?', 'readings', { metrics: ['steps'] }],
    ['My shoulder is playing up. Got anything?', 'procedures', {}],
    ['落枕了，我平时都是怎么弄的？', 'procedures', {}],
    ['Why was I not given amoxicillin?', 'recall', { kinds: ['medication'] }],
    ["What was Ravi's weight?", 'recall', { others: true }],
    ['那盒华法林是替谁买的？', 'whose', {}],
    ['Who prescribed my warfarin?', 'recall', { wants: 'name' }],
    ['What did the mammogram reveal?', 'recall', { follow: 'result' }],
    ["What was my aunt's blood pressure?", 'recall', { others: true }],
    ['Where did the plumber leave the key?', 'recall', { others: false }],
  ])('answers "%s" with %s', async (text, tool, input) => {
    expect((await planOf(text)).steps[0]).toMatchObject({ tool, input });
  });

  it.each(['Walked to the shops.', 'Can you remind me to book the dentist?', 'Thanks!', '今天没什么事，挺好的。'])(
    'finds nothing to answer in "%s"',
    async (text) => expect((await planOf(text, { remember: true })).steps).toEqual([]),
  );

  it("does not answer the assistant's own question", async () => {
    expect((await planOf('What is your weight?', { role: 'assistant' })).steps).toEqual([]);
  });

  it('does not look for limits on the last day of that name', async () => {
    const { steps } = await planOf('Barbecue on Sunday. Which foods must I avoid?');
    expect(steps[0]?.tool).toBe('restrictions');
  });

  it('gives each sub-question a step', async () => {
    const { steps } = await planOf('What was my last pulse? And do I have allergies?');
    expect(steps.map(({ tool }) => tool)).toEqual(['readings', 'allergies']);
  });

  it.each([
    ['What am I allergic to, and how has my glucose been?', 'allergies readings'],
    ['What was my last weight and which tablets do I take?', 'readings medications'],
    ['Tell me about my allergies and my blood sugar', 'allergies readings'],
    ['What are my conditions, medications and allergies?', 'profile medications allergies'],
    ['我对什么过敏，最近血糖怎么样？', 'allergies readings'],
    ['我的过敏和用药有哪些？', 'allergies medications'],
    ['What are my drug and food allergies?', 'allergies'],
    ['Which drugs and foods am I allergic to?', 'allergies'],
    ['What are my pills for blood pressure and cholesterol?', 'medications'],
    ['What was my highest pulse, and when was that?', 'readings'],
    ['我的药物和食物过敏有哪些？', 'allergies'],
    ['血压高，我吃的什么药？', 'medications'],
    ['How is my blood sugar?', 'readings'],
  ])('answers all that one sentence asks, and no more: %s', async (text, tools) => {
    expect((await planOf(text)).steps.map(({ tool }) => tool).join(' ')).toBe(tools);
  });

  it('gives a joined question the period and the topic that it points back to, and no other', async () => {
    const second = async (text: string) => (await planOf(text)).steps[1]?.input;
    expect(await second('What was my weight in March and which tablets was I on?')).toMatchObject({
      period: { said: expect.stringContaining('March') },
      purposes: [],
    });
    expect(await second('What was my pulse in March and what do I take for it?')).toMatchObject({
      purposes: ['heart-rate'],
    });
  });

  it('lets a follow-up borrow its topic, and runs the shared step once', async () => {
    const { steps } = await planOf('Do I take warfarin? What strength?');
    expect(steps).toMatchObject([{ tool: 'medications', input: { drugs: ['warfarin'] } }]);
  });

  it('widens a period before giving up, but never falls back for allergies', async () => {
    expect((await planOf('Where did I go in May?')).steps[0]?.otherwise).toMatchObject([{ input: { widen: true } }]);
    expect((await planOf('Any allergies?')).steps[0]?.otherwise).toEqual([]);
  });

  it('lists the constraints in force whatever was asked', async () => {
    const fact = (id: string, section: string, kind: string, validTo: string | null = null) =>
      ({
        id,
        key: id,
        layer: 'L2',
        section,
        text: id,
        claim: { kind, condition: { key: id } },
        status: 'active',
        validFrom: '2024-01-01',
        validTo,
        decay: { type: 'never' },
      }) as Fact;
    const memories = new MemorySet([
      fact('latex', 'allergies', 'allergy'),
      fact('stopped', 'medications', 'medication', '2024-02-01'),
      fact('pregnant', 'conditions', 'pregnancy'),
      fact('acne', 'conditions', 'condition'),
    ]);
    expect((await planOf('Hello', { memories })).constraints.map(({ memoryId }) => memoryId)).toEqual([
      'latex',
      'pregnant',
    ]);
  });
});
