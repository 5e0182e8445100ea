import { expect, it } from 'vitest';
import { afterChange } from './schedule';

const MINUTE = 60_000;
const at = (minutes: number) => new Date(minutes * MINUTE).toISOString();

it.each([
  ['too few changes', { unlearned: 8, learned: 0 }, undefined],
  ['the first ten', { unlearned: 9, learned: 0 }, 101],
  ['under a fifth of what was learned', { unlearned: 150, learned: 1000 }, undefined],
  ['a fifth of it', { unlearned: 199, learned: 1000 }, 101],
  ['five hundred, however large the task', { unlearned: 499, learned: 5000 }, 101],
  ['one more, which starts the pause again', { unlearned: 20, learned: 0, staleSince: at(99), dueAt: at(100.5) }, 101],
  ['a stream that never pauses', { unlearned: 20, learned: 0, staleSince: at(85.5), dueAt: at(100.4) }, 100.5],
  ['a window that an erasure asked for', { unlearned: 20, learned: 0, dueAt: at(100.1) }, 100.1],
  ['a consent that ends much later', { unlearned: 20, learned: 0, dueAt: at(9000) }, 101],
])('sets the next window after %s', (_case, state, due) => {
  expect(afterChange(state, 100 * MINUTE, MINUTE)).toMatchObject({
    unlearned: state.unlearned + 1,
    dueAt: due && at(due),
  });
});
