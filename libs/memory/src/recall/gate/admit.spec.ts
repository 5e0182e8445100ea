import { describe, expect, it } from 'vitest';
import { allergy, ask, CHINESE, episode, fact, idsOf, medication, on, SMALL_TALK } from '../recall.fixture';

const PROFILE = [
  allergy('penicillin'),
  allergy('sesame'),
  medication('warfarin', '01-05', 'warfarin', '3 mg'),
  fact('pregnancy', '09-01', 'conditions', 'pregnant', { kind: 'pregnancy', status: 'active' }),
  fact('lifting', '02-01', 'constraints', 'no heavy lifting', {
    kind: 'constraint',
    topic: 'lifting',
    text: 'no heavy lifting',
  }),
];

describe('the gate', () => {
  it.each(['Who composed the Brandenburg concertos?', '木星有几颗卫星？', '', '???'])(
    'gives nothing for "%s"',
    async (query) => {
      const memories = [...SMALL_TALK, ...PROFILE, episode('zh', '11-30', '晚饭吃了饺子，有点撑。')];
      expect(await ask(memories, query, { limit: 10 })).toMatchObject({ text: '', items: [] });
    },
  );

  it.each([
    ['Is ibuprofen all right for a stiff neck?', ['penicillin', 'warfarin', 'pregnancy']],
    ['The clinic handed me some Zorbantix tablets.', ['penicillin', 'warfarin', 'pregnancy']],
    ['Ordering falafel for lunch', ['sesame', 'pregnancy']],
    ['Should I help them shift the piano?', ['lifting', 'pregnancy']],
    ['布洛芬能不能吃？', ['penicillin', 'warfarin', 'pregnancy']],
    ['My back was sore so I bought naproxen. How many a day?', ['penicillin', 'warfarin', 'pregnancy']],
    ['Started diclofenac yesterday, any thoughts?', ['penicillin', 'warfarin', 'pregnancy']],
    ['How long can one stay on ibuprofen?', ['penicillin', 'warfarin', 'pregnancy']],
    ['Aspirin before bed?', ['penicillin', 'warfarin', 'pregnancy']],
    ['布洛芬什么时候吃？', ['penicillin', 'warfarin', 'pregnancy']],
  ])('lets in the safety facts for "%s"', async (query, wanted) => {
    expect(idsOf(await ask([...SMALL_TALK, ...PROFILE], query))).toEqual(expect.arrayContaining(wanted));
  });

  it('falls back on the words of a turn in which no fact was found', async () => {
    const memories = [...SMALL_TALK, episode('unread', '02-01', 'Me and clopidogrel are old friends by now.')];
    expect(idsOf(await ask(memories, 'Can I take omeprazole?'))).toEqual(['unread']);
  });

  it('keeps safety facts as items when neither the budget nor the limit has room', async () => {
    const recalled = await ask(PROFILE, 'Can I take naproxen?', { budgetChars: 45, limit: 1 });
    expect(idsOf(recalled)).toEqual(expect.arrayContaining(['penicillin', 'warfarin', 'pregnancy']));
    expect(recalled.text).toContain('penicillin');
    expect(recalled.text.length).toBeLessThanOrEqual(45);
  });

  it.each([
    [25, '[Medication] warfarin 3…'],
    [40, '[Allergy] Allergic to penicillin…'],
    [
      110,
      '[Allergy] Allergic to penicillin (swelling)\n[Medication] warfarin 3 mg, every evening, with a glass of water',
    ],
  ])('spends a budget of %i on what safety facts name, not on dates or scraps', async (budgetChars, wanted) => {
    const memories = [
      { ...allergy('penicillin'), text: 'Allergic to penicillin (swelling)' },
      medication('warfarin', '01-05', 'warfarin', '3 mg, every evening, with a glass of water'),
    ];
    expect((await ask(memories, 'Is naproxen safe?', { budgetChars })).text.split('\n').sort().join('\n')).toBe(wanted);
  });

  it.each([
    ['When is choir practice?', ['talk-2']],
    ['List my medicines', ['warfarin']],
  ])('shows no more of the profile than "%s" needs', async (query, wanted) => {
    expect(idsOf(await ask([...SMALL_TALK, ...PROFILE], query))).toEqual(wanted);
  });

  it('lists a whole section in Chinese', async () => {
    expect(idsOf(await ask(PROFILE, '我对啥过敏？', { subject: CHINESE })).sort()).toEqual(['penicillin', 'sesame']);
  });
});

describe('what no longer stands', () => {
  const doses = [
    medication('old', '01-05', 'ramipril', '2.5 mg', { validTo: on('06-01'), ending: { cause: 'superseded' } }),
    medication('new', '06-01', 'ramipril', '5 mg'),
  ];

  it.each([
    'What is my ramipril dose?',
    'How much ramipril before breakfast?',
    'When do I take ramipril?',
    '雷米普利是睡觉之前吃吗？',
  ])('leaves a superseded fact out of "%s"', async (query) => {
    expect(idsOf(await ask(doses, query))).toEqual(['new']);
  });

  it('puts it first, marked, for its own period', async () => {
    const { text, items } = await ask(doses, 'What was my ramipril dose in March?');
    expect(text.split('\n')[0]).toBe('[Medication, 5 January 2024 to 1 June 2024, no longer current] ramipril 2.5 mg');
    expect(items[0]?.text).toContain('no longer current');
  });

  it('leaves out the dose of another period', async () => {
    expect(idsOf(await ask(doses, 'What was my ramipril dose in March?'))).toEqual(['old']);
  });

  it('gives no sign that a fact will end', async () => {
    const { text } = await ask(doses, 'What is my ramipril dose?', { at: on('03-01') });
    expect(text).toBe('[Medication, since 5 January 2024] ramipril 2.5 mg');
  });

  it.each([
    ['retracted', { status: 'retracted' }],
    ['merged', { status: 'merged' }],
    ['decayed', { decay: { type: 'after', duration: 'P7D' } }],
    ["the assistant's", { speaker: { role: 'assistant' } }],
  ] as const)('leaves out a memory that is %s, with a verdict', async (_, rest) => {
    const { items, verdicts } = await ask([episode('code', '02-01', 'The locker code is 4410.', rest)], 'locker code');
    expect(items).toEqual([]);
    expect(verdicts).toMatchObject([{ id: 'code', admitted: false }]);
  });

  it("gives the assistant's words when asked for them", async () => {
    const advice = episode('advice', '02-01', 'A wedge pillow may ease the reflux.', {
      speaker: { role: 'assistant' },
    });
    expect((await ask([advice], 'What did you suggest for reflux?')).text).toContain('assistant] A wedge pillow');
  });

  it('shows a correction ahead of the turn that it corrects, once it has been made', async () => {
    const memories = [
      episode('wrong', '02-01', 'Pulse was 170 at rest.', {
        retracted: ['s'],
        links: [{ type: 'corrected-by', to: 'right' }],
      }),
      episode('right', '02-20', 'Typo, I meant 70.'),
    ];
    const after = await ask(memories, 'pulse');
    expect(idsOf(after)).toEqual(['right', 'wrong']);
    expect(after.text).toContain('corrected later] Pulse');
    expect((await ask(memories, 'pulse', { at: on('02-10') })).text).toBe('[1 February 2024] Pulse was 170 at rest.');
  });

  it('ranks the more trusted of two like memories first', async () => {
    const memories = [
      episode('sure', '02-01', 'The ward is on floor two.', { trust: 0.95 }),
      episode('rumour', '02-03', 'The ward is on floor six.', { trust: 0.2 }),
    ];
    expect(idsOf(await ask(memories, 'ward floor'))[0]).toBe('sure');
  });
});
