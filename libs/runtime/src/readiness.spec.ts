import { expect, it, onTestFinished, vi } from 'vitest';
import { Readiness } from './readiness';

const never = () => new Promise(() => undefined);
const refused = () => Promise.reject(new Error('ECONNREFUSED'));

function readinessWith({ ping = async () => undefined, answeredAt = 0, bus = {}, connected, serves = false }) {
  const checks = () => ({ broker: true, consumerGroup: true, ...bus });
  return new Readiness({ store: { ping, answeredAt }, transport: { checks }, timers: { connected }, serves });
}

it.concurrent.each([
  ['all is well', {}, []],
  ['the database refuses', { ping: refused, answeredAt: Infinity }, ['database']],
  ['the database is silent', { ping: never }, ['database']],
  ['the database is only busy', { ping: never, answeredAt: Infinity }, []],
  ['the broker is away', { bus: { broker: false, consumerGroup: false } }, ['Kafka', 'consumer group']],
  ['a service with timers lacks Redis', { connected: false }, ['Redis']],
  ['the API lacks Redis', { connected: false, serves: true }, []],
])('when %s', async (_when, parts, faults) => {
  expect((await readinessWith(parts).look()).faults).toEqual(faults.map((fault) => expect.stringContaining(fault)));
});

it('shares a ping that is out, until it seems lost', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const ping = vi.fn().mockImplementationOnce(never).mockResolvedValue(undefined);
  const readiness = readinessWith({ ping });
  void readiness.look();
  void readiness.look();
  expect(ping).toHaveBeenCalledTimes(1);
  vi.setSystemTime(Date.now() + 31_000);
  expect((await readiness.look()).faults).toEqual([]);
});
