// What processes use, from Linux's /proc. CPU time, unlike the clock, hardly depends on what else the machine is doing.
import { readFileSync } from 'node:fs';
import type { Stack } from '../rig/stack';

const MS_PER_TICK = 10;

const read = (pid: number, file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');

/** With that of its children, living or not: PostgreSQL has one for each connection. */
function cpuMsOf(pid: number): number {
  const stat = read(pid, 'stat');
  const ticks = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11, 15);
  let ms = ticks.reduce((sum, count) => sum + Number(count) * MS_PER_TICK, 0);
  for (const child of read(pid, `task/${pid}/children`).split(' ').filter(Boolean)) {
    try {
      ms += cpuMsOf(Number(child));
    } catch {
      // It ended meanwhile.
    }
  }
  return ms;
}

/** Resident now, or at the most. */
export const megabytesOf = (pid: number, field: 'VmRSS' | 'VmHWM' | 'RssAnon' | 'VmSwap' = 'VmRSS'): number =>
  (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(read(pid, 'status'))?.[1]) * 1024) / 1e6;

/** Without mapped files, whose pages the kernel takes back as it likes, which could hide a leak. */
export const ownMegabytesOf = (pid: number): number => megabytesOf(pid, 'RssAnon') + megabytesOf(pid, 'VmSwap');

/** The milliseconds of CPU that each service and server used during some work, and those of the clock. */
export async function cpuDuring(stack: Stack, work: () => Promise<unknown>) {
  const { processes, servers } = stack.manifest;
  const before = Object.entries({ ...processes, ...servers }).map(([name, { pid }]) => ({
    name,
    pid,
    ms: cpuMsOf(pid),
  }));
  const started = performance.now();
  await work();
  const cpu = new Map(before.map(({ name, pid, ms }) => [name, cpuMsOf(pid) - ms]));
  return { cpu, totalMs: [...cpu.values()].reduce((sum, ms) => sum + ms, 0), elapsedMs: performance.now() - started };
}
