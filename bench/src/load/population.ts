import { randomUUID } from 'node:crypto';
import type { Subject } from '@carethread/contracts';
import type { Store } from '@carethread/store';
import { Loop } from '../arms/loop';
import { inCrowd } from '../rig/crowd';
import { glucoseFrom, HIGH_GLUCOSE, personAt, sayingOf } from '../rig/diary';
import type { Workbench } from '../setup/workbench';
import { historyOf, type History } from '../speed/history';
import { seededRandom } from '../statistics/random';

export const READING_EVERY_MS = 5 * 60_000;
export const HISTORY = { messages: 12, readings: 72 };

/** How far back the devices' clocks start, which leaves each room for its later readings. */
const HEAD_START_MS = 20 * 3_600_000;
const TEMPLATES = 8;

async function templateAt(place: number, bench: Workbench): Promise<History> {
  const random = seededRandom(place);
  const loop = new Loop(personAt(place, 'template'), bench);
  for (let day = HISTORY.messages; day > 0; day--) {
    const occurredAt = new Date(Date.now() - day * 86_400_000).toISOString();
    await loop.remember({ sourceId: `past-${day}`, text: sayingOf(loop.subject, random), occurredAt });
  }
  return historyOf(loop);
}

/** People with a past, a sensor and a trigger on it, written straight into the store. */
export class Population {
  readonly people: Subject[] = [];
  readonly sensorsStart = Date.now() - HEAD_START_MS;

  constructor(private readonly bench: Workbench) {}

  async growTo(size: number, store: Store, tenantId: string): Promise<void> {
    const templates: History[] = [];
    for (let place = 0; place < TEMPLATES; place++) templates.push(await templateAt(place, this.bench));
    const places = Array.from({ length: size }, (_, place) => place).slice(this.people.length);
    await inCrowd(4, places, async (place) => {
      const subject = personAt(place, 'person');
      await store.subjects.put(tenantId, subject);
      await this.seed(store, { tenantId, externalId: subject.id }, templates[place % TEMPLATES] as History, place);
    });
    this.people.push(...places.map((place) => personAt(place, 'person')));
  }

  private seed(store: Store, name: { tenantId: string; externalId: string }, template: History, place: number) {
    const random = seededRandom(place);
    const readings = Array.from({ length: HISTORY.readings }, (_, back) => {
      const original = { value: glucoseFrom(random), unit: 'mmol/L' };
      const effectiveAt = new Date(this.sensorsStart - back * READING_EVERY_MS).toISOString();
      return { metric: 'glucose', value: original.value * 18, unit: 'mg/dL', original, effectiveAt };
    });
    const put = template.memories.map(({ memory }) => memory);
    const vectors = new Map(template.memories.map(({ memory, vector }) => [memory.id, vector]));
    return store.change(name, async ({ memories, observations, triggers }) => {
      await memories.write(await memories.load(), { put, vectors });
      await observations.add(readings);
      const state = { once: false, status: 'active', armed: true } as const;
      await triggers.save({
        ...HIGH_GLUCOSE,
        ...state,
        basedOn: [],
        id: randomUUID(),
        createdAt: new Date(0).toISOString(),
      });
    });
  }
}
