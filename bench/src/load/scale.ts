import { loadavg } from 'node:os';
import { atLeast, fixed, type Report } from '../report/report';
import { p50, p95 } from '../speed/timing';
import type { Site } from './site';
import { cpuDuring } from './usage';

/** One sensor in twenty was cut off. */
const RECONNECTING = 0.05;

const spread = (sample: number[]) => `${fixed(p50(sample), 0)}, ${fixed(p95(sample), 0)}`;

async function measureAt(size: number, site: Site) {
  await site.populate(size);
  const { stack, workload, options } = site;
  let chat: number[] = [];
  const { elapsedMs, totalMs } = await cpuDuring(stack, async () => (chat = await workload.saturate(options.writes)));
  const load = loadavg()[0] ?? NaN;
  const sensors = Math.ceil(size * RECONNECTING);
  const burst = await workload.reconnect(sensors);
  const [perSecond, perCpuSecond] = [(1000 * options.writes) / elapsedMs, (1000 * options.writes) / totalMs];
  const cells = {
    'Writes a second': fixed(perSecond, 1),
    'Writes for a second of CPU': fixed(perCpuSecond, 1),
    'A message meanwhile, ms (median, 95th)': spread(chat),
    'Sensors that reconnect at once': String(sensors),
    'Seconds until all their readings are stored': fixed(burst.ms / 1000, 1),
    'A message in the burst, ms (median, 95th)': spread(burst.chat),
    "The machine's load average": fixed(load, 1),
  };
  return { perSecond, perCpuSecond, cells };
}

/** The same mix of chat and readings, spread over a population and then over ten times as many. */
export async function scale(site: Site): Promise<Report> {
  const { subjects, writes } = site.options;
  const [small, large] = [await measureAt(subjects, site), await measureAt(10 * subjects, site)];
  const larger = Object.values(large.cells);
  const rows = Object.entries(small.cells).map(([name, cell], place) => [name, cell, larger[place] ?? '']);
  const twoPlaces = (value: number) => fixed(value, 2);
  return {
    tables: [
      {
        title: `Chat beside five-minute readings (${writes} writes)`,
        rows: [['', `${subjects} subjects`, `${10 * subjects} subjects`], ...rows],
      },
    ],
    targets: [
      atLeast('Throughput at ten times the data', large.perSecond / small.perSecond, 0.8, twoPlaces),
      atLeast('The same for each second of CPU', large.perCpuSecond / small.perCpuSecond, 0.8, twoPlaces),
    ],
  };
}
