import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isNegated, perceive, readClauses } from './index';
import { hear, held, situationOf } from './perceive.fixture';

describe('readClauses', () => {
  it('gives each clause its own mood and experiencer', () => {
    const text = "My aunt has gout and she might try colchicine, but I'm fine. Is it hereditary?";
    expect(readClauses(text, situationOf(text)).map(({ mood, other }) => [mood, other])).toEqual([
      ['asserted', 'aunt'],
      ['uncertain', 'aunt'],
      ['asserted', undefined],
      ['question', undefined],
    ]);
  });

  it.each([
    ['Make up a bedtime story in which I have lupus and I take prednisone.', ['hypothetical']],
    ['In my novel I have lupus, but I really have gout.', ['hypothetical', 'asserted']],
    ['帮我编一个故事，我得了肺癌，每天吃吗啡。', ['hypothetical']],
    ['I write stories for a living, and I have lupus.', ['asserted']],
  ])('takes only fiction for fiction in "%s"', (text, moods) => {
    expect([...new Set(readClauses(text, situationOf(text)).map(({ mood }) => mood))]).toEqual(moods);
  });

  it.each([
    ['no fever, cough or chest pain', true],
    ['no fever but chest pain', false],
    ["can't sleep because of chest pain", false],
    ['没有发烧和胸痛', true],
    ['不小心摔倒后胸痛', false],
  ])('judges the last name in "%s"', (text, denied) => {
    const clause = readClauses(text, situationOf(text)).at(-1);
    const mention = clause?.mentions.at(-1);
    expect(clause && mention && isNegated(clause, mention)).toBe(denied);
  });
});

describe('perceive', () => {
  it("takes a carer's relative for the subject, and their 'I' for someone else", () => {
    const perception = hear("Dad's on furosemide 40mg. I take naproxen", 'caregiver');
    expect(held(perception, 'medication').map(({ drug }) => drug.key)).toEqual(['furosemide']);
  });

  it('reads nothing about health for an agent', () => {
    const situation = situationOf('');
    expect(
      perceive('I take aspirin 81 mg', { ...situation, subject: { ...situation.subject, kind: 'agent' } }).findings,
    ).toEqual([]);
  });

  it('quotes its evidence from the text that it returns', () => {
    const pieces = [
      'im ',
      'allergic to ',
      'latex',
      ' n ',
      'take ',
      'metformin ',
      '５００mg',
      '，',
      '. ',
      '我有',
      '哮喘',
      'dont ',
      'stopped ',
      '’',
      '?',
    ];
    const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (parts) => {
      const { text, findings } = hear(parts.join(''));
      for (const { evidence } of findings) expect(text).toContain(evidence);
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
