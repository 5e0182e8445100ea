import { expect, it } from 'vitest';
import { FetchSession } from './fetch-session';

/** Fetches one topic's partitions from those offsets, and gives what was sent: `session/epoch partition@offset…`. */
function consumer() {
  const session = new FetchSession();
  return async (offsets, answer = { sessionId: 7 }) => {
    const partitions = Object.entries(offsets).map(([place, at]) => ({ partition: +place, fetchOffset: `${at}` }));
    let sent;
    const send = async ({ sessionId, sessionEpoch, topics }) => {
      const named = topics.flatMap((topic) => topic.partitions.map((one) => `${one.partition}@${one.fetchOffset}`));
      sent = [`${sessionId}/${sessionEpoch}`, ...named].join(' ');
      if (answer instanceof Error) throw answer;
      return answer;
    };
    expect(await session.fetch([{ topic: 'topic', partitions }], send).catch((error) => error)).toBe(answer);
    return sent;
  };
}

it('names every partition once, and then only those that moved or are new', async () => {
  const fetch = consumer();
  expect(await fetch({ 0: 5, 1: 9 })).toBe('0/0 0@5 1@9');
  expect(await fetch({ 0: 5, 1: 9 })).toBe('7/1');
  expect(await fetch({ 0: 6, 1: 9, 2: 0 })).toBe('7/2 0@6 2@0');
  expect(await fetch({ 0: 6, 1: 3, 2: 0 })).toBe('7/3 1@3');
});

it('replaces the session when a partition is paused or given up', async () => {
  const fetch = consumer();
  await fetch({ 0: 5, 1: 9 });
  expect(await fetch({ 0: 5 }, { sessionId: 8 })).toBe('7/0 0@5');
  expect(await fetch({ 0: 5 })).toBe('8/1');
});

it.each([
  ['the answer is lost', new Error('the connection was closed'), '7/0'],
  ['the broker has forgotten the session', { sessionId: 0, errorCode: 70 }, '0/0'],
  ['the broker has no room for one', { sessionId: 0, errorCode: 0 }, '0/0'],
  ['the broker is too old for sessions', {}, '0/0'],
])('names every partition again after %s', async (_, answer, opening) => {
  const fetch = consumer();
  await fetch({ 0: 5, 1: 9 });
  await fetch({ 0: 6, 1: 9 }, answer);
  expect(await fetch({ 0: 6, 1: 9 })).toBe(`${opening} 0@6 1@9`);
});
