import { describe, expect, it } from 'vitest';
import { MemorySet } from '../../memory-set';
import { taskMatch } from '../rank/fingerprint';
import { AGENT, ask, episode, idsOf, situation } from '../recall.fixture';

/** A unit vector at that cosine from the question's. */
const at = (cosine: number) => Float32Array.of(cosine, Math.sqrt(1 - cosine ** 2));

function recallIn(tasks: string[], query: string, cosines: { roof: number; garden: number }) {
  const memories = new MemorySet();
  const put = (id: 'roof' | 'garden', text: string) =>
    memories.put(episode(id, '04-01', text, { fingerprint: situation([id]) }), at(cosines[id]));
  put('roof', 'The scaffold has to be down by Whitsun.');
  put('garden', 'The turf invoice came to ninety pounds.');
  return ask(memories, query, { tasks, subject: AGENT, embed: () => Promise.resolve([at(1)]) });
}

describe('a question within a task', () => {
  it.each([
    ['leaves its topic unsaid', ['roof'], 0.28, ['roof']],
    ['is as vague with no task', [], 0.28, []],
    ['is about nothing in memory', ['roof'], 0.05, []],
  ])('%s', async (_, tasks, roof, wanted) => {
    expect(idsOf(await recallIn(tasks, 'Is there a completion certificate?', { roof, garden: 0.1 }))).toEqual(wanted);
  });

  it.each([
    ['What are we still waiting for?', ['roof']],
    ['下一步是什么？', ['roof']],
    ['What are we feeding the tortoise?', []],
    ['猫是什么？', []],
  ])('leaves the topic of "%s" to the task only if it names none', async (query, wanted) => {
    expect(idsOf(await recallIn(['roof'], query, { roof: 0.02, garden: 0.1 }))).toEqual(wanted);
  });

  it.each(['How big was the turf invoice?', 'What did the garden cost?'])(
    'reaches another task for "%s", and says so',
    async (query) => {
      const { text } = await recallIn(['roof'], query, { roof: 0.28, garden: 0.6 });
      expect(text.split('\n')[0]).toContain('from another task] The turf invoice');
    },
  );

  it('reaches a task that it names, however unlike its memories are', async () => {
    expect(idsOf(await recallIn(['roof'], 'And the garden?', { roof: 0.28, garden: 0.1 }))).toContain('garden');
  });

  it('does not reach another task on one shared word, however close in meaning', async () => {
    expect(idsOf(await recallIn(['roof'], 'Any invoice?', { roof: 0.28, garden: 0.8 }))).toEqual(['roof']);
  });

  it("finds its task's memory under a long history that is closer in meaning", async () => {
    const memories = new MemorySet();
    memories.put(episode('own', '01-01', 'Slates are due on Monday.', { fingerprint: situation(['roof']) }), at(0.28));
    for (let index = 0; index < 400; index++) {
      memories.put(
        episode(`n${index}`, '02-01', 'Seeds arrive soon.', { fingerprint: situation(['garden']) }),
        at(0.5),
      );
    }
    const embed = () => Promise.resolve([at(1)]);
    expect(idsOf(await ask(memories, 'Next delivery?', { tasks: ['roof'], subject: AGENT, embed }))).toEqual(['own']);
  });
});

describe('a note that a later one changes', () => {
  function recallFrom(query: string, laterTask: string, limit?: number) {
    const memories = new MemorySet();
    const put = (id: string, date: string, task: string, text: string, cosine: number) =>
      memories.put(episode(id, date, text, { fingerprint: situation([task]) }), at(cosine));
    put('first', '04-01', 'roof', 'The inspection is on 3 May.', 0.9);
    put('later', '04-09', laterTask, 'Postponed to the 17th.', 0.1);
    return ask(memories, query, { tasks: ['roof'], limit, subject: AGENT, embed: () => Promise.resolve([at(1)]) });
  }

  it('follows it', async () => {
    expect(idsOf(await recallFrom('When is the inspection?', 'roof'))).toEqual(['later', 'first']);
  });

  it.each([
    ['the question is about the past', 'When was the inspection originally?', 'roof', undefined],
    ["the later note is another task's", 'When is the inspection?', 'garden', undefined],
    ['there is room for only one', 'When is the inspection?', 'roof', 1],
  ])('still leads if %s', async (_, query, task, limit) => {
    expect(idsOf(await recallFrom(query, task, limit))[0]).toBe('first');
  });
});

it.each([
  [['paris', 'hotel'], ['paris', 'hotel'], 1],
  [['hotel'], ['paris', 'hotel'], 1],
  [['paris', 'hotel'], ['paris'], 0.7],
  [['paris', 'hotel'], ['paris', 'train'], 0.25],
  [['paris', 'hotel'], ['oslo', 'hotel'], 0],
])('matches the task %j with %j at %d', (current, stored, match) => {
  expect(taskMatch(current, stored)).toBe(match);
});

it('does not hold the age of a turn against it, unless asked about the present', async () => {
  const memories = [episode('old', '01-01', 'The spare key is under the pot.')];
  const creditFor = async (query: string) => (await ask(memories, query)).verdicts[0]?.signals.credit ?? NaN;
  expect(await creditFor('Where is the spare key?')).toBeCloseTo(0.94, 2);
  expect(await creditFor('Where is the spare key now?')).toBeLessThan(0.9);
});
