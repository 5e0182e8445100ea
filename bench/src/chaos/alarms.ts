import { z } from 'zod';
import type { Client } from '../rig/client';
import { personAt } from '../rig/diary';
import { until } from '../rig/until';
import type { Breach } from '../rig/verdict';

const SUBJECT = personAt(0, 'alarms');
const AHEAD_MS = 4000;

const page = z.object({ total: z.number(), items: z.array(z.object({ text: z.string().optional() })) });

/** Reminders that fall due in the middle of a fault. They go by the clock, so they are counted and not compared. */
export class Alarms {
  readonly texts: string[] = [];

  constructor(private readonly client: Client) {}

  async set(): Promise<void> {
    if (this.texts.length === 0) await this.client.enrol(SUBJECT);
    const text = `Alarm ${this.texts.length + 1}.`;
    this.texts.push(text);
    const when = { at: new Date(Date.now() + AHEAD_MS).toISOString() };
    await this.client.write(SUBJECT.id, {
      route: 'triggers',
      body: { id: `a${this.texts.length}`, when, then: { text } },
    });
  }

  async breaches(): Promise<Breach[]> {
    const list = async (route: string) => page.parse(await this.client.read(SUBJECT.id, route));
    await until('every alarm has gone off', async () => (await list('triggers')).total === 0, 1000);
    const { items } = await list('notifications');
    return this.texts.flatMap((text): Breach[] => {
      const times = items.filter((item) => item.text?.includes(text)).length;
      return times === 1 ? [] : [{ kind: times ? 'doubled' : 'lost', detail: `"${text}" went off ${times} times` }];
    });
  }
}
