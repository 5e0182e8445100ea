import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EventType, Subject } from '@carethread/contracts';
import { atMost, fixed, withInterval, type Report } from '../report/report';
import type { Broker } from '../rig/broker';
import type { Client, Write } from '../rig/client';
import { inCrowd } from '../rig/crowd';
import { personAt, sayingOf } from '../rig/diary';
import { openDirect, type Direct, type Handling } from '../rig/direct';
import { until } from '../rig/until';
import { p50, p95, timed } from '../speed/timing';
import { pairedRatio } from '../statistics/bootstrap';
import { seededRandom, shuffled } from '../statistics/random';
import { profileOf } from './profile';
import type { Site } from './site';
import { times } from './workload';

/** The events that a message waits for, each with the service that handles it. */
const HOPS: [EventType, string][] = [
  ['input.received', 'perception'],
  ['context.perceived', 'reasoning'],
  ['plan.proposed', 'action'],
  ['episode.completed', 'induction'],
  ['episode.induced', 'trigger'],
  ['input.settled', 'gateway'],
];
const PEOPLE = 20;
const WARMING = { people: 100, callers: 4 };
const EVENT_BYTES = 330;
/** Lets what follows a message's answer finish, so that it is not counted against the next arm. */
const PAUSE_MS = 60;

function messageOf(people: Subject[], place: number, random: () => number) {
  const person = people[place % people.length] as Subject;
  return [person.id, { route: 'messages', body: { id: randomUUID(), text: sayingOf(person, random) } }] as const;
}

/** From a producer's call to a waiting consumer's, with a record of an event's size and nothing else. */
async function bareTrips(broker: Broker) {
  const topic = `bench-${randomUUID()}`;
  await (await broker.admin()).createTopics({ topics: [{ topic, numPartitions: 1 }], waitForLeaders: false });
  await until('the topic has a leader', () => broker.send({ topic, messages: [{ value: '' }] }).then(() => true));
  const arrivals = new EventEmitter();
  const tap = await broker.tap([topic], () => Promise.resolve(void arrivals.emit('record', performance.now())));
  tap.seek({ topic, partition: 0, offset: '0' });
  await once(arrivals, 'record');
  const trip = async () => {
    const [arrival, from] = [once(arrivals, 'record'), performance.now()];
    await broker.send({ topic, acks: -1, messages: [{ value: 'x'.repeat(EVENT_BYTES) }] });
    return ((await arrival)[0] as number) - from;
  };
  return { trip, close: () => tap.disconnect() };
}

/** The time within each hop's handler. The gateway's is all that comes before the first event and after the last. */
async function handlerTimes({ client, store, calls }: Direct, subject: string, write: Write): Promise<number[]> {
  const handlings: Handling[] = [];
  calls.onHandled = (handling) => handlings.push(handling);
  const accepted = once(store, 'outbox').then(() => performance.now());
  const from = performance.now();
  await client.write(subject, write);
  const to = performance.now();
  const acceptMs = (await accepted) - from;
  return HOPS.map(([type]) => {
    const handling = handlings.find((one) => one.type === type) as Handling;
    return type === 'input.settled' ? acceptMs + to - handling.from : handling.to - handling.from;
  });
}

/** V8 optimises code by how often it has run, and each service runs the code that they share a seventh as often. */
async function warmUp(clients: Client[], trip: () => Promise<unknown>, messages: number): Promise<void> {
  const [people, random] = [times(WARMING.people).map((place) => personAt(place, 'warmer')), seededRandom(4)];
  for (const client of clients) {
    for (const person of people) await client.enrol(person);
    await inCrowd(WARMING.callers, times(messages), (place) => client.write(...messageOf(people, place, random)));
  }
  for (let left = messages * HOPS.length; left > 0; left--) await trip();
}

/** Gives each message to the stack and to the handlers in turn, so that other load falls on both alike. */
export async function latency({ stack, options }: Site): Promise<Report> {
  const [direct, bare] = [await openDirect(stack), await bareTrips(stack.broker)];
  const people = times(PEOPLE).map((place) => personAt(place, 'talker'));
  for (const person of people) for (const { client } of [stack, direct]) await client.enrol(person);
  const random = seededRandom(3);
  const messageAt = (place: number) => messageOf(people, place, random);
  await warmUp([stack.client, direct.client], bare.trip, options.writes / 2);

  const count = Math.ceil(options.writes / 10);
  const [whole, handlers, trips]: [number[], number[][], number[][]] = [[], [], []];
  for (const place of times(2 * count)) {
    const message = messageAt(place);
    const arms = [
      async () => whole.push((await timed(() => stack.client.write(...message))).ms),
      async () => handlers.push(await handlerTimes(direct, ...message)),
      async () => {
        const each: number[] = [];
        while (each.length < HOPS.length) each.push(await bare.trip());
        return trips.push(each);
      },
    ];
    for (const arm of shuffled(arms, random)) await arm().then(() => sleep(PAUSE_MS));
  }
  // The first half gave the people a past.
  for (const sample of [whole, handlers, trips]) sample.splice(0, count);
  const profile = await profileOf(async () => {
    for (const place of times(count / 2)) await direct.client.write(...messageAt(place));
  });
  await Promise.all([bare.close(), direct.close()]);

  const sum = (parts: number[]) => parts.reduce((a, b) => a + b, 0);
  const floor = handlers.map((parts, place) => sum(parts) + sum(trips[place] ?? []));
  const ratio = pairedRatio(whole, floor, p50);
  const row = (name: string, sample: number[]) => [name, fixed(p50(sample), 1), fixed(p95(sample), 1)];
  const rows = [
    ['Step', 'Median, ms', '95th percentile, ms'],
    ...HOPS.map(([, service], hop) =>
      row(
        `${service}, called directly`,
        handlers.map((parts) => parts[hop] ?? NaN),
      ),
    ),
    row('One bare Kafka round trip', trips.flat()),
    row(`The handlers and ${HOPS.length} round trips`, floor),
    row('The message on the stack', whole),
  ];
  const target = atMost("A message's median ÷ its handlers and round trips", ratio.value, 1.3, (x) => fixed(x, 2));
  return {
    tables: [{ title: `One message at a time (${count})`, rows }, profile],
    targets: [{ ...target, figure: withInterval(ratio, (x) => fixed(x, 2)) }],
  };
}
