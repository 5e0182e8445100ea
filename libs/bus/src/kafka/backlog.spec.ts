import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Backlog } from './backlog';

it('never moves past an unfinished record, in whatever order they finish', () => {
  // A transactional producer leaves gaps.
  const offsets = [3n, 4n, 7n, 8n, 12n];
  fc.assert(
    fc.property(fc.shuffledSubarray(offsets), (finished) => {
      const backlog = new Backlog();
      for (const offset of offsets) backlog.add(offset, 1);
      for (const offset of finished) backlog.finish(offset);
      expect(backlog.position).toBe(offsets.find((offset) => !finished.includes(offset)) ?? 13n);
    }),
    { seed: 1 },
  );
});

it('takes no record twice, and is full until enough has finished', () => {
  const backlog = new Backlog();
  expect([backlog.add(0n, 2 ** 24), backlog.add(0n, 1), backlog.full]).toEqual([true, false, true]);
  backlog.finish(0n);
  expect(backlog.full).toBe(false);
});
