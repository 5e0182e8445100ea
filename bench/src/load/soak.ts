import { setTimeout as sleep } from 'node:timers/promises';
import { CACHE_IDLE_MS } from '@carethread/store';
import { atMost, fixed, progress, signed, type Report } from '../report/report';
import { p50 } from '../speed/timing';
import type { Site } from './site';
import { slopeOf } from './trend';
import { cpuDuring, ownMegabytesOf } from './usage';
import { CALLERS, times } from './workload';

const SAMPLE_MS = 5000;
const READING_EVERY_SECONDS = 300;
/** "Flat": over all that follows the warm-up, the trend adds no more than this share. */
const FLAT = 0.05;

/**
 * The smaller population at its real pace: a reading from each sensor every five minutes, and the chat that goes with it.
 * The caches only fill until their first entries idle out, so the samples start then.
 */
export async function soak(site: Site): Promise<Report> {
  await site.populate();
  const { stack, workload, options } = site;
  const series = Object.entries(stack.manifest.processes).map(([name, { pid }]) => ({
    name,
    pid,
    samples: [] as number[],
  }));
  const gapMs = (0.9 * 1000 * READING_EVERY_SECONDS) / options.subjects;
  progress(`soaking for ${options.minutes} minutes, after ${CACHE_IDLE_MS / 60_000} of warming up`);
  const [from, lengthMs] = [performance.now(), CACHE_IDLE_MS + options.minutes * 60_000];
  const isOver = () => performance.now() > from + lengthMs;
  let writes = 0;
  const caller = async () => {
    while (!isOver()) {
      const place = writes++;
      await sleep(from + place * gapMs - performance.now());
      await workload.mixed(place);
    }
  };
  const sampler = async () => {
    for (await sleep(CACHE_IDLE_MS); !isOver(); await sleep(SAMPLE_MS))
      for (const { pid, samples } of series) samples.push(ownMegabytesOf(pid));
  };
  const { cpu, totalMs } = await cpuDuring(stack, () => Promise.all([sampler(), ...times(CALLERS).map(caller)]));

  const trends = series.map(({ name, samples }) => {
    const [level, slope] = [p50(samples), slopeOf(samples)];
    return { name, level, perMinute: (slope * 60_000) / SAMPLE_MS, growth: (slope * samples.length) / level };
  });
  const percent = (share: number) => `${signed(100 * share, 1)}%`;
  const rows = trends.map(({ name, level, perMinute, growth }) => [
    name,
    fixed(level, 0),
    signed(perMinute, 2),
    percent(growth),
  ]);
  return {
    tables: [
      {
        title: `A soak of ${options.minutes} minutes (${writes} writes with the warm-up)`,
        rows: [['Service', 'Its own memory, MB', 'MB a minute', 'Growth after warm-up'], ...rows],
      },
      {
        title: 'CPU in the soak',
        rows: [
          ['Process', 'ms for each write'],
          ...[...cpu, ['All', totalMs] as const].map(([name, ms]) => [name, fixed(ms / writes, 1)]),
        ],
      },
    ],
    targets: [atMost("A service's growth in the soak", Math.max(...trends.map(({ growth }) => growth)), FLAT, percent)],
  };
}
