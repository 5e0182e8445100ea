// Runs the benchmark and prints its tables as Markdown. See docs/benchmarks.md.
import { existsSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { load } from './load/load';
import { LOAD_FLAGS, loadOptionsOf, type LoadOptions } from './load/options';
import { locomo } from './parts/locomo';
import { situations } from './parts/situations';
import { speed } from './parts/speed';
import { years } from './parts/years';
import { markdownOf, progress, targetTable, type Report, type Target } from './report/report';
import { installPackages } from './setup/packages';
import { Workbench } from './setup/workbench';
import { tasks } from './tasks/tasks';

type Part = (bench: Workbench, options: LoadOptions) => Promise<Report>;

const PARTS = Object.entries<Part>({ locomo, years, situations, tasks, speed, load });
const USAGE = `usage: npm run bench -- DATA_FOLDER [--only ${PARTS.map(([name]) => name).join('|')}]
       npm run bench -- --only load [--part NAME] [--subjects N] [--writes N] [--minutes N]`;

function readArguments() {
  const { values, positionals } = parseArgs({
    options: { only: { type: 'string', multiple: true }, ...LOAD_FLAGS },
    allowPositionals: true,
  });
  const [folder, ...extra] = positionals;
  const parts = PARTS.filter(([name]) => values.only?.includes(name) ?? true);
  const needsData = parts.some(([name]) => name !== 'load');
  if ((needsData && !folder) || extra.length > 0 || (values.only && parts.length < new Set(values.only).size))
    throw new Error(USAGE);
  // npm runs a script in the root, wherever it was called from.
  const dataFolder = resolve(process.env.INIT_CWD ?? '.', folder ?? '.');
  if (!existsSync(dataFolder)) throw new Error(`there is no folder ${dataFolder}`);
  return { dataFolder, parts, needsData, options: loadOptionsOf(values) };
}

async function measure(parts: typeof PARTS, bench: Workbench, options: LoadOptions): Promise<void> {
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${hardware}, Node ${process.version}, ${bench.model}\n`);
  const targets: Target[] = [];
  for (const [name, part] of parts) {
    const started = performance.now();
    const report = await part(bench, options);
    for (const table of report.tables) console.log(markdownOf(table));
    targets.push(...report.targets);
    const seconds = Math.round((performance.now() - started) / 1000);
    progress(`${name} took ${seconds} s, and ended at a load of ${loadavg()[0]?.toFixed(1)}`);
  }
  console.log(markdownOf(targetTable(targets)));
}

const interrupted = new Promise<never>((_, reject) => {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Error(`stopped by ${signal}`)));
});

let bench: Workbench | undefined;
async function run(): Promise<void> {
  const { dataFolder, parts, needsData, options } = readArguments();
  if (needsData) installPackages();
  bench = await Workbench.open(dataFolder);
  await measure(parts, bench, options);
}

try {
  await Promise.race([run(), interrupted]);
  await bench?.close();
} catch (error) {
  progress((error as Error).message);
  // Stopping PostgreSQL breaks the connections that the unfinished part left open.
  process.on('uncaughtException', () => undefined);
  await bench?.close();
  process.exit(1);
}
