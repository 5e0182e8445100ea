import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from './client';
import { inCrowd } from './crowd';
import type { Diary } from './diary';

const CALLERS = 24;

/** Steady writes from many subjects. Each sends its next only once its last was acknowledged. */
export class Traffic {
  messages = 0;
  writes = 0;
  repeats = 0;

  constructor(
    private readonly client: Client,
    private readonly diaries: Diary[],
  ) {}

  /** At `perSecond` at most. Time lost in an outage is not made up. */
  async run(perSecond: number, isOver: () => boolean): Promise<void> {
    await inCrowd(CALLERS, this.diaries, ({ subject }) => this.client.enrol(subject));
    const waiting = [...this.diaries];
    let slot = 0;
    const caller = async () => {
      while (!isOver()) {
        slot = Math.max(slot + 1000 / perSecond, performance.now());
        await sleep(slot - performance.now());
        const diary = waiting.shift() as Diary;
        await this.send(diary);
        waiting.push(diary);
      }
    };
    await Promise.all(Array.from({ length: Math.min(CALLERS, waiting.length) }, caller));
  }

  private async send(diary: Diary): Promise<void> {
    const { twice, ...write } = diary.next();
    await this.client.write(diary.subject.id, write);
    diary.acknowledged.push(write);
    this.writes += 1;
    if (write.route === 'messages') this.messages += 1;
    if (!twice) return;
    await this.client.write(diary.subject.id, write);
    this.repeats += 1;
  }
}

/** Sends what was acknowledged elsewhere, each write once and waited for. */
export const rehearse = (client: Client, diaries: Pick<Diary, 'subject' | 'acknowledged'>[]): Promise<void> =>
  inCrowd(6, diaries, async ({ subject, acknowledged }) => {
    await client.enrol(subject);
    for (const write of acknowledged) await client.write(subject.id, { ...write, later: false });
  });
