import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, fixed, type Report } from '../report/report';
import { SERVICES } from '../rig/stack';
import type { Site } from './site';
import { cpuDuring } from './usage';

const SETTLE_MS = 15_000;
/** Long enough to hold every periodic sweep but the rarest. */
const WATCH_MS = 60_000;

const percent = (share: number) => `${fixed(100 * share, 1)}%`;

export async function idle(site: Site): Promise<Report> {
  await site.populate();
  await site.stack.drain();
  await sleep(SETTLE_MS);
  const { cpu, elapsedMs } = await cpuDuring(site.stack, () => sleep(WATCH_MS));
  const shareOf = (name: string) => (cpu.get(name) ?? NaN) / elapsedMs;
  const rows = [...cpu.keys()].map((name) => [name, percent(shareOf(name))]);
  return {
    tables: [
      {
        title: `Idle for a minute (${site.population.people.length} subjects)`,
        rows: [['Process', 'Of a core'], ...rows],
      },
    ],
    targets: [atMost('The busiest idle service, of a core', Math.max(...SERVICES.map(shareOf)), 0.02, percent)],
  };
}
