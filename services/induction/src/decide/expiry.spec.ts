import { describe, expect, it } from 'vitest';
import { expire, forgetAgain } from '.';
import { allergy, day, drug, lexicon, Story, term } from './story.fixture';

const basisOf = ({ subject, memories }) => ({ subject, memories, lexicon });
const sweep = (story, cutoffs) => story.apply(expire(basisOf(story), cutoffs));
const ache = { kind: 'symptom', symptom: term('earache'), status: 'active', evidence: 'earache' };

describe('retention', () => {
  it('drops old words, but for those that a fact rests on', () => {
    const story = new Story();
    story.say(1, [allergy('latex'), ache], { text: 'latex allergy, found in Quimper. earache' });
    story.say(2, [drug('belzorin', 5, { other: 'uncle' })]);
    story.say(3, [], { text: 'The ferry was late.' });
    story.say(200, [], { text: 'The tram was early.' });
    const before = story.lines();
    sweep(story, { L4: day(100) });
    expect(story.stored).not.toMatch(/Quimper|earache|belzorin|ferry/);
    expect(story.stored).toMatch(/tram/);
    expect(story.lines()).toEqual(before);
    expect(sweep(story, { L4: day(100) })).toMatchObject({ put: [], erase: [] });
  });

  it('drops a fact that ended long ago, and never one that holds or ended lately', () => {
    const story = new Story();
    story.say(1, [drug('alzorin', 5), drug('belzorin', 10), allergy('latex')]);
    story.say(10, [drug('alzorin', undefined, { change: 'stopped' })]);
    story.say(11, [drug('belzorin', 20, { change: 'changed' })]);
    sweep(story, { L2: day(5) });
    expect(story.stored).toMatch(/alzorin/);
    sweep(story, { L2: day(100) });
    expect(story.stored).not.toMatch(/\balzorin/);
    expect(story.lines().join()).toMatch(/latex.*belzorin 20/);
  });

  it('drops a procedure by its last outcome, and spares what is pinned', () => {
    const story = new Story();
    const tried = (step) => ({ kind: 'outcome', steps: [step], result: 'worked', evidence: step });
    story.say(1, [tried('ginger tea')]);
    story.say(2, [tried('cold compress')]);
    story.say(150, [tried('cold compress')]);
    story.say(3, [], { text: 'The ferry was late.' });
    story.amend({ memoryId: 'e3', action: 'pin', pinned: true });
    sweep(story, { L3: day(100), L4: day(100) });
    expect(story.stored).not.toMatch(/ginger/);
    expect(story.stored).toMatch(/cold compress/);
    expect(story.stored).toMatch(/ferry/);
  });
});

it('does to an older copy what an erasure did to a later one, once', () => {
  const [older, later] = [new Story(), new Story()];
  for (const story of [older, later]) story.say(1, [drug('alzorin', 5), allergy('latex')]);
  later.say(9, [drug('alzorin', 10, { change: 'changed' })]);
  const { erase, put, forgottenStatementIds } = later.amend({
    memoryId: later.profile().medications[0].id,
    action: 'delete',
  });
  const erased = {
    memoryIds: erase.filter((id) => !put.some((memory) => memory.id === id)),
    statementIds: forgottenStatementIds,
  };
  older.apply(forgetAgain(basisOf(older), erased));
  expect(older.stored).not.toMatch(/alzorin/);
  expect(older.lines()).toEqual(later.lines());
  expect(forgetAgain(basisOf(older), erased)).toMatchObject({ put: [], erase: [] });
});
