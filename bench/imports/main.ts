// Imports a generated Apple Health export into the built product, beside one a tenth of its size, and checks memory,
// linearity and that others are answered: node tools/run.mjs bench/imports/main.ts [MEGABYTES]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { request } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { importReport } from '@carethread/contracts';
import { freePort } from '../../tools/stack/ports.mjs';
import { appleExport, daysToFill, PULSES_A_DAY, RECORDS_A_DAY } from './apple-export';

const MB = 2 ** 20;
const LIMITS = { extraMb: 400, cpuPerMbRatio: 1.5, shareOfTheImportWaited: 0.25 };

const [folder, port, key] = [await mkdtemp(join(tmpdir(), 'carethread-bench-')), await freePort(), crypto.randomUUID()];
const origin = `http://127.0.0.1:${port}`;
const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };

async function call<T>(method: string, path: string, body?: unknown): Promise<T> {
  const response = await fetch(`${origin}/v1/subjects/${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as T;
}

async function usage() {
  const text = await (await fetch(`${origin}/metrics`)).text();
  const metric = (name: string) => Number(new RegExp(`^\\w*${name} (\\S+)`, 'm').exec(text)?.[1]);
  return { mb: metric('process_resident_memory_bytes') / MB, cpu: metric('process_cpu_seconds_total') };
}

/** `fetch` gives up on an answer after five minutes. */
async function upload(subject: string, file: string) {
  const sending = request(`${origin}/v1/subjects/${subject}/imports`, { method: 'POST', headers });
  const [[response]] = await Promise.all([once(sending, 'response'), pipeline(createReadStream(file), sending)]);
  const body = await json(response as IncomingMessage);
  if (!importReport.safeParse(body).success) throw new Error(`the import answered ${JSON.stringify(body)}`);
  return importReport.parse(body);
}

/** Takes a figure at intervals, until the work ends. */
async function during(work: Promise<unknown>, everyMs: number, sample: () => Promise<number>): Promise<number[]> {
  const ended = work.then(() => true);
  const samples: number[] = [];
  do samples.push(await sample());
  while (!(await Promise.race([ended, sleep(everyMs, false)])));
  return samples.sort((a, b) => a - b);
}

const timing = (work: () => Promise<unknown>) => async () => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};

async function redFlag(subject: string): Promise<void> {
  const message = { text: 'I have chest pain and cannot breathe', remember: false };
  const { reply } = await call<{ reply: { urgency: string } }>('POST', `${subject}/messages`, message);
  if (reply.urgency !== 'emergency') throw new Error(`a red flag was answered as ${reply.urgency}`);
}

async function measure(subject: string, megabytes: number) {
  const [file, days] = [join(folder, 'export.xml'), daysToFill(megabytes * MB)];
  await pipeline(appleExport(days), createWriteStream(file));
  await call('PUT', subject, { timeZone: 'UTC', locale: 'en-GB' });
  const [before, start] = [await usage(), performance.now()];
  const importing = upload(subject, file).then((report) => ({ report, ms: performance.now() - start }));
  const [{ report, ms }, memory, reads, flags] = await Promise.all([
    importing,
    during(importing, 500, async () => (await usage()).mb),
    during(
      importing,
      500,
      timing(() => call('GET', 'bystander/profile')),
    ),
    during(
      importing,
      5000,
      timing(() => redFlag(subject)),
    ),
  ]);
  const cpuSeconds = (await usage()).cpu - before.cpu;
  const { total } = await call<{ total: number }>('GET', `${subject}/observations?metric=heart-rate&limit=1`);
  if (total !== days * PULSES_A_DAY) throw new Error(`${total} of ${days * PULSES_A_DAY} pulses were stored`);
  const median = (samples: number[]) => samples[samples.length >> 1] ?? NaN;
  return {
    mb: (await stat(file)).size / MB,
    records: days * RECORDS_A_DAY,
    accepted: report.accepted,
    seconds: ms / 1000,
    cpuSeconds,
    peakMb: Math.max(...memory),
    readMedianMs: median(reads),
    readWorstMs: Math.max(...reads),
    redFlagMedianMs: median(flags),
    redFlagWorstMs: Math.max(...flags),
  };
}

const env = { ...process.env, PORT: String(port), CARETHREAD_DATA_DIR: join(folder, 'data'), CARETHREAD_API_KEY: key };
const product = spawn(process.execPath, ['dist/standalone/main.js', 'serve'], {
  env,
  stdio: ['ignore', 'ignore', 'inherit'],
});
const closed = once(product, 'close');
try {
  while (!(await fetch(`${origin}/readyz`).catch(() => undefined))?.ok) {
    if (product.exitCode !== null) throw new Error('the product did not start: run `npm run build` first');
    await sleep(500);
  }
  await call('PUT', 'bystander', { timeZone: 'UTC', locale: 'en-GB' });
  await redFlag('bystander');
  // What starting left behind is given time to be freed, since it would flatter the figure.
  await sleep(15_000);
  const idleMb = (await usage()).mb;

  const megabytes = Number(process.argv[2] ?? 1024);
  const [small, large] = [await measure('small', megabytes / 10), await measure('large', megabytes)];
  const rounded = (run: typeof small) =>
    Object.fromEntries(Object.entries(run).map(([name, value]) => [name, Math.round(value)]));
  console.log(JSON.stringify({ idleMb: Math.round(idleMb), small: rounded(small), large: rounded(large) }, null, 2));
  const figures = {
    extraMb: Math.max(small.peakMb, large.peakMb) - idleMb,
    cpuPerMbRatio: large.cpuSeconds / large.mb / (small.cpuSeconds / small.mb),
    shareOfTheImportWaited: Math.max(large.readWorstMs, large.redFlagWorstMs) / 1000 / large.seconds,
  };
  for (const [name, limit] of Object.entries(LIMITS)) {
    const figure = figures[name as keyof typeof LIMITS];
    console.log(`${figure < limit ? 'ok  ' : 'FAIL'} ${name} = ${figure.toFixed(2)} (under ${limit})`);
    if (!(figure < limit)) process.exitCode = 1;
  }
} finally {
  product.kill();
  await closed;
  await rm(folder, { recursive: true, force: true });
}
