import { expect, it } from 'vitest';
import { afterWithdrawal } from './withdrawals';

const alert = {
  status: 'open',
  urgency: 'emergency',
  text: 'Glucose 41',
  causeIds: ['r'],
  episode: { concerns: ['low-glucose'], metrics: ['glucose'] },
};
const after = (item, withdrawn) =>
  afterWithdrawal(item, { forgotten: [], retracted: [], ...withdrawn }, { locale: 'en' });

it('keeps an open alert whose cause is forgotten, without its reason', () => {
  const kept = after(alert, { forgotten: ['r'] });
  expect(kept).toMatchObject({ status: 'open', urgency: 'emergency' });
  expect(JSON.stringify(kept)).not.toMatch(/glucose|41/i);
});

it('drops a resolved alert, or a review, whose cause is forgotten', () => {
  expect(after({ ...alert, status: 'resolved' }, { forgotten: ['r'] })).toBeUndefined();
  expect(after({ ...alert, episode: undefined }, { forgotten: ['r'] })).toBeUndefined();
});

it('marks an alert whose reading was corrected, and ends its episode', () => {
  expect(after(alert, { retracted: ['r'] })).toMatchObject({
    text: expect.stringMatching(/corrected.*41/),
    episode: { ended: true },
  });
});

it('leaves an item alone when something else is withdrawn', () => {
  expect(after(alert, { forgotten: ['x'], retracted: ['y'] })).toBe(alert);
});

it.each([
  ['2025-03-03T08:00:00.000Z', false],
  ['2025-03-03T08:10:00.000Z', true],
])('says what was retracted, and whether readings up to %s still raise the flag', (lastSeenAt, others) => {
  const original = { value: 41, unit: 'mg/dL' };
  const before = { id: 'r', metric: 'glucose', original, effectiveAt: '2025-03-03T08:00:00.000Z' };
  const item = { ...alert, episode: { ...alert.episode, lastSeenAt } };
  const subject = { locale: 'en', timeZone: 'Asia/Shanghai' };
  const { text } = afterWithdrawal(item, { forgotten: [], retracted: [] }, subject, [{ before }]);
  expect(text).toContain('41 mg/dL (2025-03-03 16:00) was retracted');
  expect(text.includes('Later readings')).toBe(others);
});
