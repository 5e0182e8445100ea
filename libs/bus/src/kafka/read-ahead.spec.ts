import { setImmediate as settle } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { Slots } from '../slots';
import { ReadAhead } from './read-ahead';

/** One partition, whose records are named for their lane (`a1`, `a2`) and end when told to. A capital is backfill. */
function partition({ live = 8, mostRecords = 100 } = {}) {
  const [work, slots] = [new ReadAhead(mostRecords), new Slots({ live, backfill: 1 })];
  const state = { started: [], committed: undefined, paused: false };
  const running = new Map();
  const pause = () => ((state.paused = true), () => (state.paused = false));
  const taskOf = ({ name }) => ({
    lane: name[0],
    slots: slots.of('topic', /[A-Z]/.test(name)),
    run: () => new Promise((resolve, reject) => (state.started.push(name), running.set(name, { resolve, reject }))),
  });
  const commit = async () => {
    await settle();
    await work.commit({ commitOffsets: async ([{ offset }]) => void (state.committed = Number(offset)) });
    return state;
  };
  return {
    work,
    fetch(names, from = 0) {
      const messages = names.split(' ').map((name, index) => ({ name, offset: String(from + index) }));
      work.take({ batch: { topic: 'topic', partition: 0, messages, offsetLag: () => '7' }, pause }, taskOf);
      return commit();
    },
    end: (name) => (running.get(name).resolve(), commit()),
    fail: (name) => (running.get(name).reject(new Error('failed')), commit()),
  };
}

it('lets other lanes pass a slow record, keeps its own in order, and commits nothing beyond it', async () => {
  const { work, fetch, end } = partition();
  expect(await fetch('a1 b1 a2 b2')).toMatchObject({ started: ['a1', 'b1'], committed: 0 });
  await end('b1');
  expect(await end('b2')).toMatchObject({ started: ['a1', 'b1', 'b2'], committed: 0 });
  expect(work.lag).toBe(2 + 7);
  expect(await end('a1')).toMatchObject({ started: ['a1', 'b1', 'b2', 'a2'], committed: 2 });
  expect(await end('a2')).toMatchObject({ committed: 4 });
});

it('bounds what runs, with slots for live records that backfill cannot take', async () => {
  const { fetch, end } = partition({ live: 2 });
  expect((await fetch('A1 B1 C1 a1 b1 c1')).started).toEqual(['A1', 'a1', 'b1']);
  expect((await end('b1')).started.at(-1)).toBe('c1');
  expect((await end('A1')).started.at(-1)).toBe('B1');
});

it('pauses a partition that is too far ahead, until it has caught up', async () => {
  const { fetch, end } = partition({ mostRecords: 2 });
  expect((await fetch('a1 a2 a3')).paused).toBe(true);
  expect((await end('a1')).paused).toBe(true);
  expect((await end('a2')).paused).toBe(false);
});

it('tries a failed record again before the rest of its lane, and lends its slot meanwhile', async () => {
  const { fetch, end, fail } = partition({ live: 1 });
  const state = await fetch('a1 a2 b1');
  expect(await fail('a1')).toMatchObject({ started: ['a1', 'b1'], committed: 0 });
  await end('b1');
  await vi.waitUntil(() => state.started.length === 3, 60_000);
  expect(await end('a1')).toMatchObject({ started: ['a1', 'b1', 'a1', 'a2'], committed: 1 });
});

it('drops what has not started at a rebalance, and runs what is fetched again after what was running', async () => {
  const { work, fetch, end } = partition();
  await fetch('a1 a2');
  work.abandon();
  expect((await fetch('a1 a2')).started).toEqual(['a1']);
  expect(await end('a1')).toMatchObject({ started: ['a1', 'a1'], committed: 0 });
  expect(await end('a1')).toMatchObject({ started: ['a1', 'a1', 'a2'], committed: 1 });
});

it('finishes and commits what has started when it drains, and starts no more', async () => {
  const { work, fetch, end } = partition();
  await fetch('a1 a2');
  const drained = work.drain();
  expect(await end('a1')).toMatchObject({ started: ['a1'], committed: 1 });
  await drained;
});
