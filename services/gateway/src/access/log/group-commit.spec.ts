import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { GroupCommit } from './group-commit';

it("batches what arrives during a write, keeps keys apart, and fails only a failed batch's items", async () => {
  const writes = [];
  const commits = new GroupCommit(
    (key, items) => new Promise((resolve, reject) => writes.push({ key, items, resolve, reject })),
    10,
  );
  const first = commits.add('a', 1);
  await nextTurn();
  const later = Promise.all([commits.add('a', 2), commits.add('a', 3)]);
  void commits.add('b', 4);
  await nextTurn();
  writes[0].reject(new Error('down'));
  await expect(first).rejects.toThrow('down');
  expect(writes.map(({ key, items }) => `${key}:${items}`)).toEqual(['a:1', 'b:4', 'a:2,3']);
  writes[2].resolve(['two', 'three']);
  expect(await later).toEqual(['two', 'three']);
});
