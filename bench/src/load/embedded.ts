import { join } from 'node:path';
import { EmbeddedDatabase, Store } from '@carethread/store';
import { atMost, fixed, progress, type Report } from '../report/report';
import { Client, overHttp } from '../rig/client';
import { Scratch } from '../rig/scratch';
import { spawnOn } from '../rig/stack';
import { until } from '../rig/until';
import type { Workbench } from '../setup/workbench';
import { timed } from '../speed/timing';
import type { LoadOptions } from './options';
import { Population } from './population';
import { megabytesOf } from './usage';
import { Workload } from './workload';

/** Runs the embedded product, and gives the most memory that it held. */
async function peakWhile(scratch: Scratch, use: (client: Client) => Promise<void>): Promise<number> {
  const { child, port, failure, stop } = await spawnOn(scratch, ['dist/standalone/main.js', 'serve']);
  const send = overHttp(() => [port]);
  const isReady = async () => (await send({ method: 'GET', path: '/readyz', headers: {} })).status === 200;
  try {
    await Promise.race([
      until('the product is ready', isReady).then(() => use(new Client(send, scratch.apiKey))),
      failure,
    ]);
    return megabytesOf(child.pid as number, 'VmHWM');
  } finally {
    await stop();
  }
}

async function seed({ folder, masterKey, apiKey }: Scratch, population: Population, size: number, model: string) {
  const { database } = await EmbeddedDatabase.open(join(folder, 'postgres'));
  const store = new Store(database, { masterKey, producer: 'standalone', embeddingModel: model });
  await population.growTo(size, store, (await store.tenants.authenticate(apiKey))?.tenantId as string);
  await store.close();
}

/** The one-process product, at its first start and then under the mix and a burst from the smaller population. */
export async function embedded(bench: Workbench, { subjects, writes }: LoadOptions): Promise<Report> {
  const [scratch, population] = [new Scratch(), new Population(bench)];
  const remove = () => scratch.remove();
  process.once('exit', remove);
  const first = await peakWhile(scratch, () => Promise.resolve());
  progress(`seeding ${subjects} subjects for the embedded product`);
  await seed(scratch, population, subjects, bench.model);
  let perSecond = NaN;
  const loaded = await peakWhile(scratch, async (client) => {
    const workload = new Workload(client, population);
    perSecond = (1000 * writes) / (await timed(() => workload.saturate(writes))).ms;
    await workload.reconnect(Math.ceil(subjects / 10));
  });
  remove();

  const rows = [
    ['Measure', 'Figure'],
    ['Most memory in the first start, MB', fixed(first, 0)],
    ['Most memory under load, MB', fixed(loaded, 0)],
    ['Writes a second', fixed(perSecond, 1)],
  ];
  return {
    tables: [{ title: `The embedded product (${subjects} subjects, ${writes} writes)`, rows }],
    targets: [atMost("The embedded product's memory, MB", Math.max(first, loaded), 1200, (mb) => fixed(mb, 0))],
  };
}
