import { expect, it } from 'vitest';
import { PrivateOutcomes } from './private-outcomes';

it.each([
  ['one other subject has', ['ann', 'ann'], 'verified', null],
  ['is its own', ['bob'], 'verified', 'Gout'],
  ['two others have', ['ann', 'cleo'], 'nearest', 'Gout'],
  ['a case about nobody has too', ['ann', undefined], 'cases', 'Gout'],
  ['comes from a table', ['ann'], 'lookup', 'Gout'],
])("screens a subject's answer that %s", (_, holders, basis, expected) => {
  const outcomes = new PrivateOutcomes();
  for (const subjectId of holders) outcomes.learn({ outcome: ' gout', subjectId });
  const given = { answer: 'Gout', confidence: 0.9, evidence: { basis, cases: holders.length } };
  expect(outcomes.screen(given, 'bob').answer).toBe(expected);
});
