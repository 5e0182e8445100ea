import { describe, expect, it } from 'vitest';
import type { ImportStep, Utterance } from '@carethread/contracts';
import { conflictsAt } from '@carethread/memory';
import { induceImport } from '.';
import { allergy, condition, day, drug, lexicon, type Said, Story, utterance } from './story.fixture';

const ARRIVAL = 400;
const STOPPED = { change: 'stopped' } as const;

const item = (on: number, said: Said[], more: Partial<Utterance['imported']> = {}) =>
  utterance(on, said, {
    role: 'clinician',
    given: { authority: 'record' },
    imported: { id: 'file', at: day(ARRIVAL), coded: true, undated: on === ARRIVAL || undefined, ...more },
  });

function take(story: Story, utterances: Utterance[], step: Partial<ImportStep> = {}): Story {
  const { subject, memories } = story;
  story.apply(
    induceImport({ subject, memories, lexicon, utterances }, { retire: [], restore: [], erase: [], ...step }),
  );
  return story;
}

const conflictsOf = ({ memories }: Story) =>
  conflictsAt(memories.facts(), day(500)).map(({ conflict }) => `${conflict.about}: ${conflict.recorded}`);

describe('items of one drug or condition', () => {
  it.each<[string, Utterance[], string[]]>([
    [
      'an overlapping stop',
      [item(10, [drug('alzorin', 5)]), item(20, [drug('alzorin', 2, STOPPED)])],
      ['alzorin 5 mg'],
    ],
    [
      'an overlapping course',
      [item(10, [drug('alzorin', 5, { validTo: day(30) })]), item(20, [drug('alzorin', 5)])],
      ['alzorin 5 mg'],
    ],
    [
      'a course within it',
      [item(10, [drug('alzorin', 5)]), item(20, [drug('alzorin', 9, { validTo: day(30) })])],
      ['alzorin 5 mg'],
    ],
    [
      'an undated stop',
      [item(10, [drug('alzorin', 5)]), item(ARRIVAL, [drug('alzorin', 5, STOPPED)], { id: 'other' })],
      ['alzorin 5 mg'],
    ],
    [
      'a stop that an older file tells of',
      [
        item(90, [drug('alzorin', 5, { validFrom: day(10) })]),
        item(20, [drug('alzorin', 5, STOPPED)], { id: 'other' }),
      ],
      ['alzorin 5 mg'],
    ],
    [
      'a stop that a newer file tells of',
      [item(10, [drug('alzorin', 5)]), item(20, [drug('alzorin', 5, STOPPED)], { id: 'other' })],
      [],
    ],
    [
      'a resolved bout',
      [item(10, [condition('marrowitis')]), item(20, [condition('marrowitis', { status: 'resolved' })])],
      ['marrowitis'],
    ],
  ])('%s', (_, items, expected) => {
    for (const order of [items, items.toReversed()]) expect(take(new Story(), order).lines()).toEqual(expected);
  });
});

describe("a record beside the subject's words", () => {
  it.each<[string, number, Said, string[], string[]]>([
    ['agree', 10, drug('alzorin', 5), ['alzorin 5 mg'], []],
    ['stopped', 10, drug('alzorin', 0, STOPPED), [], ['stopping: alzorin 5 mg']],
    ['another dose', 10, drug('alzorin', 10), ['alzorin 10 mg'], ['dose: alzorin 5 mg']],
    ['a change told as one', 10, drug('alzorin', 10, { change: 'changed' }), ['alzorin 10 mg'], []],
    ['stopped, and the record undated', ARRIVAL, drug('alzorin', 0, STOPPED), [], ['stopping: alzorin 5 mg']],
    ['stopped, and prescribed anew', 200, drug('alzorin', 0, STOPPED), ['alzorin 5 mg'], []],
  ])('%s', (_, on, said, lines, conflicts) => {
    const story = new Story();
    story.say(100, [said]);
    take(story, [item(on, [drug('alzorin', 5)])]);
    expect([story.lines(), conflictsOf(story)]).toEqual([lines, conflicts]);
  });

  it('is one fact with two sources when they agree', () => {
    const story = take(new Story(), [item(10, [drug('alzorin', 5)])]);
    story.say(100, [drug('alzorin')]);
    expect(story.profile().medications).toMatchObject([{ authority: 'record', sourceIds: ['m10', 'm100'] }]);
  });

  it('does not restart a stopped drug by carrying it forward, and the conflict ends when the record agrees', () => {
    const story = new Story();
    story.say(100, [drug('alzorin', 0, STOPPED)]);
    take(story, [item(200, [drug('alzorin', 5, { validFrom: day(10) })])]);
    expect([story.lines(), conflictsOf(story)]).toEqual([[], ['stopping: alzorin 5 mg']]);
    expect(conflictsOf(take(story, [item(300, [drug('alzorin', 5, STOPPED)], { id: 'other' })]))).toEqual([]);
  });

  it('removes an allergy by a coded refutation, and only disputes it by the words of a note', () => {
    const statusesAfter = (coded: boolean) => {
      const story = new Story();
      story.say(1, [allergy('alzorin')]);
      take(story, [item(10, [allergy('alzorin', { mood: 'negated' })], { coded })]);
      return story.profile().allergies.map(({ status }) => status);
    };
    expect([statusesAfter(true), statusesAfter(false)]).toEqual([[], ['disputed']]);
  });
});

it('replaces a version, and on an undo brings it back and keeps no trace of the other', () => {
  const story = take(new Story(), [item(10, [drug('alzorin', 5)])]);
  expect(take(story, [item(20, [drug('belzorin', 7)])], { retire: ['e10'] }).lines()).toEqual(['belzorin 7 mg']);
  expect(take(story, [], { restore: ['e10'], erase: ['e20'] }).lines()).toEqual(['alzorin 5 mg']);
  expect(story.stored).not.toContain('belzorin');
});
