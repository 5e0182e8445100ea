import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it } from 'vitest';
import { RateCounter } from './rate-counter';

it('counts each key by itself while Redis does not answer', async () => {
  const silent = createServer((socket) => socket.on('error', () => undefined).resume()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const counter = new RateCounter({ redisUrl: `redis://127.0.0.1:${silent.address().port}` });
  const uses = [];
  for (const key of ['a', 'a', 'b', 'a']) uses.push((await counter.count(key)).uses);
  counter.close();
  silent.close();
  expect(uses).toEqual([1, 2, 1, 3]);
});
