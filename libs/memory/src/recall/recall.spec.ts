import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MemorySet } from '../memory-set';
import { AGENT, ask, CHINESE, episode, idsOf, medication, on, situation, SMALL_TALK } from './recall.fixture';

describe('finding', () => {
  it.each([
    ['an inflected word', 'We swam across the reservoir.', 'Where did I go swimming?'],
    ['a generic name for a brand', 'Collected more Coumadin.', 'Anything about warfarin?'],
    ['a class for its member', 'They have put me on apixaban.', 'Which blood thinner is it?'],
    ['an everyday synonym', 'Dad is moving to Leeds.', 'Any news of my father?'],
    ['any drug for a question that asks which', 'Came away with doxycycline.', 'What was I prescribed?'],
    ['Chinese words', '周六去苏州参加了表妹的婚礼。', '表妹的婚礼在哪里办的？'],
    ['a Chinese class for its member', '医生开了硝苯地平。', '我的降压药叫什么？'],
  ])('matches %s with no embedder', async (_, text, query) => {
    expect(idsOf(await ask([...SMALL_TALK, episode('wanted', '03-01', text)], query))).toEqual(['wanted']);
  });

  it('finds by vector what shares no word, among more memories than are rescored', async () => {
    const [wanted = [], ...others] = fc.sample(fc.array(fc.constantFrom(-1, 1), { minLength: 384, maxLength: 384 }), {
      seed: 4,
      numRuns: 900,
    });
    const unit = (signs: number[]) => Float32Array.from(signs, (sign) => sign / Math.sqrt(384));
    const memories = new MemorySet();
    memories.put(episode('wanted', '01-01', 'alpha'), unit(wanted));
    for (const [index, signs] of others.entries())
      memories.put(episode(`other-${index}`, '02-01', 'beta'), unit(signs));
    const embed = () => Promise.resolve([unit(wanted.map((sign, index) => (index % 5 === 0 ? -sign : sign)))]);

    expect(idsOf(await ask(memories, 'gamma', { embed }))).toEqual(['wanted']);
    expect(idsOf(await ask(memories, 'gamma', { embed, switches: { vectors: false } }))).toEqual([]);
  });

  it('prefers the speaker that the question names', async () => {
    const said = (name: string, date: string) =>
      episode(name, date, 'I adopted a tortoise.', { speaker: { role: 'other', name } });
    const memories = [said('Odile', '02-01'), said('Pavel', '03-01')];
    expect(idsOf(await ask(memories, 'What did Odile adopt?', { subject: AGENT }))[0]).toBe('Odile');
    expect(idsOf(await ask(memories, 'What did Pavel adopt?', { subject: AGENT }))[0]).toBe('Pavel');
  });

  it('brings the answer to a matching question from the same sitting only', async () => {
    const question = episode('question', '04-01T10:00', 'Which ferry are you catching?');
    const answered = (date: string) =>
      ask([...SMALL_TALK, question, episode('answer', date, 'The 7:40 from Oban.')], 'ferry', { limit: 5 });
    expect(idsOf(await answered('04-01T10:01'))).toContain('answer');
    expect(idsOf(await answered('04-03T10:01'))).not.toContain('answer');
  });

  it('follows a story to a turn that shares nothing with the question', async () => {
    const story = [
      episode('cause', '05-01', 'Gashed my shin on the kayak rudder.'),
      episode('sequel', '05-03', 'Nurse put six stitches in the gashed shin.'),
    ];
    expect(idsOf(await ask([...SMALL_TALK, ...story], 'What came of the kayak?', { limit: 5 }))).toEqual([
      'cause',
      'sequel',
    ]);
  });

  it('catches up with memories that are written or revised after a recall', async () => {
    const memories = new MemorySet([...SMALL_TALK, episode('key', '02-01', 'The spare key is under the gnome.')]);
    expect(idsOf(await ask(memories, 'gnome'))).toEqual(['key']);
    memories.put(episode('key', '02-01', 'The spare key is with the neighbour.'));
    memories.put(episode('new', '02-09', 'Painted the gnome.'));
    expect(idsOf(await ask(memories, 'gnome'))).toEqual(['new']);
    expect(idsOf(await ask(memories, 'spare key'))).toEqual(['key']);
  });

  it('keeps the rare entry from being crowded out by a diary', async () => {
    const diary = Array.from({ length: 28 }, (_, day) =>
      episode(
        `day-${day}`,
        `06-${String(day + 1).padStart(2, '0')}`,
        `Evening walk round the park, ${20 + day} minutes.`,
      ),
    );
    const rare = episode(
      'rare',
      '03-01',
      'A spaniel bowled me over halfway through my walk, in the rain, by the old bandstand in the park.',
    );
    expect(idsOf(await ask([...diary, rare], 'evening walk park', { limit: 3 }))).toContain('rare');
  });

  it('gives the same context whatever the ids and the order of writing', async () => {
    const texts = ['red', 'blue', 'green', 'black', 'white'].map((colour) => `The ${colour} folder.`);
    const named = (order: string[], prefix: string) =>
      order.map((text, index) => medication(`${prefix}${index}`, '02-01', text, ''));
    const { text } = await ask(named(texts, 'a'), 'folder', { limit: 2 });
    expect(text).toContain('folder');
    expect((await ask(named(texts.toReversed(), 'z'), 'folder', { limit: 2 })).text).toBe(text);
  });
});

describe('time', () => {
  const migraines = ['03-12', '06-12', '09-12'].map((date) => episode(date, date, 'Migraine all afternoon.'));

  it.each([
    ['How was the migraine in March?', '03-12'],
    ['How was the migraine in June?', '06-12'],
    ['Did I have a migraine before the cruise?', '06-12'],
    ['Did I have a migraine after the cruise?', '09-12'],
  ])('%s', async (query, wanted) => {
    const cruise = episode('cruise', query.includes('before') ? '06-20' : '09-01', 'The cruise sails today.');
    expect(idsOf(await ask([...migraines, cruise], query)).find((id) => id !== 'cruise')).toBe(wanted);
  });

  it('reads a Chinese period', async () => {
    const memories = ['08-12', '10-12'].map((date) => episode(date, date, '头疼了一下午。'));
    expect(idsOf(await ask(memories, '8月那回头疼是怎么回事？', { subject: CHINESE }))[0]).toBe('08-12');
  });

  it.each([
    ['What happened in June?', 'Twisted my ankle.', 'It happened to rain on the June bride.'],
    ['6月发生了什么？', '崴了脚。', '买了一袋花生。'],
  ])('answers "%s" from the period alone', async (query, within, outside) => {
    const memories = [episode('within', '06-12', within), episode('outside', '02-12', outside)];
    expect(idsOf(await ask(memories, query))).toEqual(['within']);
  });

  it('dates a turn by what it says as well as by when it was said', async () => {
    const memories = [
      episode('told', '05-28', 'The kiln cracked last month.'),
      episode('other', '05-29', 'The kiln cracked badly.'),
    ];
    expect(idsOf(await ask(memories, 'What happened to the kiln in April?'))[0]).toBe('told');
  });

  it('uses nothing from after the present, even as a miss', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 9 }), async (month) => {
        const { verdicts } = await ask(migraines, 'migraine', { at: on(`0${month}-20`), limit: 9 });
        expect(verdicts.map(({ id }) => id).sort()).toEqual(
          migraines.map(({ id }) => id).filter((id) => id < `0${month}-20`),
        );
      }),
      { seed: 7, numRuns: 20 },
    );
  });
});

describe('context mode', () => {
  const notes = [
    episode('design', '04-01', 'The launch banner must be teal.', { fingerprint: situation(['site', 'design']) }),
    episode('billing', '04-02', 'The launch invoice is overdue.', { fingerprint: situation(['accounts', 'billing']) }),
  ];

  it.each([
    [['site', 'design'], ['design']],
    [['accounts', 'billing'], ['billing']],
    [['accounts'], ['billing']],
  ])('gives the task %j its own memory of a shared word', async (tasks, wanted) => {
    expect(idsOf(await ask(notes, 'launch', { tasks, subject: AGENT, limit: 10 }))).toEqual(wanted);
  });

  it('says why the other task was left out, in no words of the memory or the question', async () => {
    const { verdicts } = await ask(notes, 'launch', { tasks: ['design'], subject: AGENT });
    expect(verdicts.at(-1)).toMatchObject({
      id: 'billing',
      admitted: false,
      why: expect.stringContaining('priority') as string,
    });
    expect(JSON.stringify(verdicts)).not.toMatch(/launch|invoice|teal/);
  });

  it.each([{ gating: false }, { context: false }])('lets both in with %j', async (switches) => {
    expect(idsOf(await ask(notes, 'launch', { tasks: ['design'], subject: AGENT, switches }))).toHaveLength(2);
  });

  it('prefers a memory made with the same entities', async () => {
    const memories = ['north', 'south'].map((site, day) =>
      episode(site, `04-0${day + 1}`, 'The pump failed.', { fingerprint: situation([], [site]) }),
    );
    expect(idsOf(await ask(memories, 'pump', { entities: ['north'], subject: AGENT }))[0]).toBe('north');
  });
});
