import { expect, it } from 'vitest';
import { amendmentBody, memoriesBody, recallBody } from '@carethread/contracts';
import { inOwnVoice, overclaimOf } from './authority';

it.each([
  ['subject', { speaker: { role: 'clinician' } }, /^speaker\.role/],
  ['subject', { speaker: { role: 'caregiver' } }, /^speaker\.role/],
  ['caregiver', { speaker: { role: 'subject' } }, /^speaker\.role/],
  ['subject', { items: [{}, { authority: 'record' }] }, /^items\[1\]\.authority/],
  ['subject', { items: [{ authority: 'St Elsewhere', trust: 'high' }] }, /authority/],
  ['subject', { items: [{ trust: 0.81 }] }, /trust.*0\.8/],
  ['caregiver', { items: [{ trust: 0.8 }] }, /trust.*0\.7/],
  ['subject', { items: [{ priority: 1 }] }, /priority/],
  ['subject', { items: [{ priority: { value: 0.5, setBy: 'clinician' } }] }, /setBy/],
])('refuses a %s who writes %j', (role, body, detail) => {
  expect(overclaimOf({ role }, body)?.detail).toMatch(detail);
});

it.each([
  [
    'subject',
    { items: [{ speaker: { role: 'subject' }, trust: 0.8, priority: { value: 0.6, setBy: 'a' }, task: ['a'] }] },
  ],
  ['subject', undefined],
  ['caregiver', { speaker: { role: 'caregiver' } }],
  ['clinician', { speaker: { role: 'clinician' }, authority: 'record' }],
  ['service', { items: [{ authority: 'anything', trust: 1, priority: 1 }] }],
])('lets a %s write %j', (role, body) => {
  expect(overclaimOf({ role }, body)).toBeUndefined();
});

it('names a caregiver as the speaker wherever the subject would be assumed', () => {
  const [caregiver, speaker] = [{ role: 'caregiver' }, { role: 'caregiver' }];
  const items = [{ text: 'a' }, { text: 'b', speaker: { role: 'other' } }];
  expect(inOwnVoice(caregiver, { items }, memoriesBody)).toEqual({ items: [{ text: 'a', speaker }, items[1]] });
  expect(inOwnVoice(caregiver, { text: 'a' }, amendmentBody)).toEqual({ text: 'a', speaker });
  expect(inOwnVoice(caregiver, { query: 'a' }, recallBody)).toEqual({ query: 'a' });
  expect(inOwnVoice({ role: 'service' }, { text: 'a' }, amendmentBody)).toEqual({ text: 'a' });
});
