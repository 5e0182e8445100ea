import { parse } from 'yaml';
import { z } from 'zod';
import type { Subject } from '@carethread/contracts';
import { seededRandom } from '../statistics/random';
import type { Write } from './client';
import source from './diary.yaml?raw';

const lines = z.array(z.string()).min(1);
const SAYINGS = z.object({ 'en-GB': lines, 'zh-CN': lines }).parse(parse(source));

const DOSES = [250, 500, 750, 850, 1000];
/** Long ago, so that nothing that is stored depends on when the run took place. */
const START = Date.UTC(2021, 2, 1, 7);
const STEP_MS = 5 * 3_600_000;

/** Crossed in both directions, so that the number of firings depends on the order of the readings. */
export const HIGH_GLUCOSE = {
  when: { metric: 'glucose', op: '>', value: 10, unit: 'mmol/L' },
  then: { text: 'Drink some water' },
} as const;
const AT_VISIT = { when: { event: 'visit' }, then: { text: 'Bring the diary' } };

export const personAt = (place: number, prefix: string): Subject => ({
  id: `${prefix}-${place}`,
  kind: 'person',
  ...(place % 4 === 3
    ? { locale: 'zh-CN', timeZone: 'Asia/Shanghai' }
    : { locale: 'en-GB', timeZone: 'Europe/London' }),
});

export const glucoseFrom = (random: () => number): number => Math.round(45 + random() * 90) / 10;

export function sayingOf({ locale }: Subject, random: () => number): string {
  const pick = <T>(all: T[]) => all[Math.floor(random() * all.length)] as T;
  return pick(SAYINGS[locale as keyof typeof SAYINGS])
    .replace('{dose}', String(pick(DOSES)))
    .replace('{glucose}', String(glucoseFrom(random)));
}

function writeAt(step: number, subject: Subject, random: () => number): Write {
  const id = `w${step}`;
  const at = (minutes = 0) => new Date(START + step * STEP_MS + minutes * 60_000).toISOString();
  const reading = (minutes: number, value: number) => {
    return { id: `${id}-${minutes}`, metric: 'glucose', value, unit: 'mmol/L', effectiveAt: at(minutes) };
  };
  const draw = random();
  if (step < 2) return { route: 'triggers', body: { id, ...(step === 0 ? HIGH_GLUCOSE : AT_VISIT) } };
  if (draw < 0.02) return { route: 'consolidations', body: { at: at() } };
  if (draw < 0.05) return { route: 'events', body: { id, type: 'visit', occurredAt: at() } };
  // A few are dangerously low, and raise an alert.
  const last = draw < 0.07 ? 2.6 : glucoseFrom(random);
  if (draw < 0.15)
    return { route: 'observations', body: { items: [reading(0, glucoseFrom(random)), reading(5, last)] } };
  return { route: 'messages', body: { id, text: sayingOf(subject, random), occurredAt: at() } };
}

/** One subject's writes, without end and the same for the same seed, and those of them that were acknowledged. */
export class Diary {
  readonly acknowledged: Write[] = [];
  private readonly random: () => number;
  private step = 0;

  constructor(
    readonly subject: Subject,
    seed: number,
  ) {
    this.random = seededRandom(seed);
  }

  /** `twice` stands for a client that lost the answer, which only a write with an id can make up for. */
  next(): Write & { twice: boolean } {
    const write = writeAt(this.step++, this.subject, this.random);
    const [later, twice] = [this.random() < 0.4, this.random() < 0.03];
    return { ...write, later, twice: twice && write.route !== 'consolidations' };
  }
}

export const diariesOf = (count: number, prefix: string, seed: number): Diary[] =>
  Array.from({ length: count }, (_, place) => new Diary(personAt(place, prefix), seed * 100_003 + place));
