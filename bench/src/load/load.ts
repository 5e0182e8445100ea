import { execFileSync } from 'node:child_process';
import { loadavg } from 'node:os';
import { ROOT } from '../paths';
import { fixed, markdownOf, progress, type Report } from '../report/report';
import { Scratch } from '../rig/scratch';
import { Stack } from '../rig/stack';
import type { Workbench } from '../setup/workbench';
import { costs } from './costs';
import { embedded } from './embedded';
import { idle } from './idle';
import { latency } from './latency';
import type { LoadOptions } from './options';
import { replicas } from './replicas';
import { scale } from './scale';
import { Site } from './site';
import { soak } from './soak';

/** In this order, since each leaves more data than it found. */
const ON_THE_STACK = Object.entries({ latency, costs, scale, idle, soak, replicas });

/** Prints each part's tables as it ends, since the whole takes most of an hour. See docs/capacity.md. */
export async function load(bench: Workbench, options: LoadOptions): Promise<Report> {
  if (process.platform !== 'linux')
    throw new Error("the load test reads each process's use from /proc, and needs Linux");
  execFileSync(process.execPath, ['tools/prepare.mjs'], { cwd: ROOT, stdio: 'inherit' });
  const targets: Report['targets'] = [];
  const tell = (name: string, report: Report) => {
    for (const table of report.tables) console.log(markdownOf(table));
    targets.push(...report.targets);
    progress(`${name} ended at a load of ${fixed(loadavg()[0] ?? NaN, 1)}`);
  };

  const parts = ON_THE_STACK.filter(([name]) => options.parts.some((part) => part === name));
  if (parts.length > 0) {
    const stack = await Stack.spawn(new Scratch());
    const stop = () => stack.stop().then(() => stack.scratch.remove());
    bench.onClose(stop);
    await stack.ready();
    const site = new Site(stack, bench, options);
    for (const [name, part] of parts) tell(name, await Promise.race([part(site), stack.failure]));
    await stop();
  }
  if (options.parts.includes('embedded')) tell('embedded', await embedded(bench, options));
  return { tables: [], targets };
}
