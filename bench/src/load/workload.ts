import { randomUUID } from 'node:crypto';
import type { Subject } from '@carethread/contracts';
import type { Client } from '../rig/client';
import { inCrowd } from '../rig/crowd';
import { sayingOf } from '../rig/diary';
import { timed } from '../speed/timing';
import { seededRandom, shuffled } from '../statistics/random';
import { READING_EVERY_MS, type Population } from './population';

export const CALLERS = 16;
/** One write in ten is a message, which is about 30 a day beside a sensor's 288. */
const WRITES_PER_MESSAGE = 10;
/** Two hours without a connection. */
export const BACKLOG_READINGS = 24;

export const times = (count: number): number[] => Array.from({ length: Math.ceil(count) }, (_, index) => index);

/** What people and their sensors send. Every call waits for its effects, and gives the milliseconds that took. */
export class Workload {
  private readonly random = seededRandom(7);
  private readonly readingsSent = new Map<string, number>();

  constructor(
    private readonly client: Client,
    private readonly population: Population,
  ) {}

  async message(person = this.someone()): Promise<number> {
    const body = { id: randomUUID(), text: sayingOf(person, this.random) };
    return (await timed(() => this.client.write(person.id, { route: 'messages', body }))).ms;
  }

  /** The sensor's next readings: a slow wave that crosses the trigger's threshold now and then. */
  async readings(count = 1, person = this.someone()): Promise<number> {
    const sent = this.readingsSent.get(person.id) ?? 0;
    this.readingsSent.set(person.id, sent + count);
    const phase = Number(person.id.split('-').at(-1));
    const items = times(count).map((index) => ({
      metric: 'glucose',
      value: Math.round(75 + 26 * Math.sin(phase + (sent + index) / 12)) / 10,
      unit: 'mmol/L',
      effectiveAt: new Date(this.population.sensorsStart + (sent + index + 1) * READING_EVERY_MS).toISOString(),
    }));
    return (await timed(() => this.client.write(person.id, { route: 'observations', body: { items } }))).ms;
  }

  /** Asked for, in place of the one that falls due every four hours. */
  window(): Promise<unknown> {
    return this.client.write(this.someone().id, { route: 'consolidations', body: {} });
  }

  /** The write at that place in the mix. */
  async mixed(place: number): Promise<{ isMessage: boolean; ms: number }> {
    const isMessage = place % WRITES_PER_MESSAGE === 0;
    return { isMessage, ms: await (isMessage ? this.message() : this.readings()) };
  }

  /** Sends the mix as fast as it is taken, and gives the messages' times. */
  async saturate(writes: number): Promise<number[]> {
    const chat: number[] = [];
    await inCrowd(CALLERS, times(writes), async (place) => {
      const { isMessage, ms } = await this.mixed(place);
      if (isMessage) chat.push(ms);
    });
    return chat;
  }

  /** That many sensors upload their backlog at the same moment, while one person after another chats. */
  async reconnect(sensors: number): Promise<{ ms: number; chat: number[] }> {
    const people = shuffled(this.population.people, this.random).slice(0, sensors);
    const chat: number[] = [];
    let over = false;
    const chatting = async () => {
      do chat.push(await this.message());
      while (!over);
    };
    const burst = timed(() => Promise.all(people.map((person) => this.readings(BACKLOG_READINGS, person))));
    const [{ ms }] = await Promise.all([burst.finally(() => (over = true)), chatting()]);
    return { ms, chat };
  }

  private someone(): Subject {
    const { people } = this.population;
    return people[Math.floor(this.random() * people.length)] as Subject;
  }
}
