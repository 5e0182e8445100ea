// A generated clinic through one bulk import, timed by quarters. Usage: [PATIENTS] [cluster]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bulkImport } from '@carethread/contracts';
import type { BulkImport } from '@carethread/contracts';
import { type Call, withProduct } from '../series/product';

const [QUARTERS, POLL_MS] = [4, 500];
/** The least rate of the last quarter, as a share of the first quarter's. */
const GOAL = 0.5;
const ALLERGIES = ['Latex', 'Penicillin', 'Codeine', 'Peanut', 'Ibuprofen'];
const CONDITIONS = ['Gout', 'Asthma', 'Hypertension'];
/** A result, an allergy and a diagnosis. */
const ITEMS_EACH = 3;

const messageOf = (number: number): string =>
  [
    `MSH|^~\\&|EHR|ELM|CT|H|202503101500||ADT^A08|${number}|P|2.5`,
    `PID|1||M${number}^^^ELM||Roe^P${number}||${1940 + (number % 60)}0102|${number % 2 === 0 ? 'F' : 'M'}`,
    `OBX|1|NM|2345-7^Glucose^LN||${90 + ((number * 7) % 60)}|mg/dL|||||F`,
    `AL1|1|DA|^${ALLERGIES[number % ALLERGIES.length]}`,
    `DG1|1||^${CONDITIONS[number % CONDITIONS.length]}\r`,
  ].join('\r');

const reportIn = (answer: string): BulkImport => bulkImport.parse(JSON.parse(answer));

async function measure(call: Call, patients: number): Promise<void> {
  const file = Array.from({ length: patients }, (_, number) => messageOf(number)).join('');
  const started = performance.now();
  const path = '/v1/imports?timeZone=Europe/London&locale=en-GB&enrol=true';
  let report = reportIn(await call('POST', path, file, { 'content-type': 'text/plain', prefer: 'respond-async' }));
  let last = { done: 0, at: started };
  const rates: number[] = [];
  while (report.status === 'running') {
    await sleep(POLL_MS);
    report = reportIn(await call('GET', `/v1/imports/${report.id}`));
    const now = { done: report.progress.done, at: performance.now() };
    if (now.done === last.done || now.done < (patients * (rates.length + 1)) / QUARTERS) continue;
    const rate = ((now.done - last.done) * 1000) / (now.at - last.at);
    console.log(`patients ${last.done + 1} to ${now.done}: ${rate.toFixed(1)} a second`);
    rates.push(rate);
    last = now;
  }
  if (report.status !== 'done' || report.enrolled !== patients || report.accepted !== patients * ITEMS_EACH)
    throw new Error(`the import ended as ${JSON.stringify(report)}`);
  const ratio = (rates.at(-1) ?? 0) / (rates[0] ?? 1);
  const seconds = (performance.now() - started) / 1000;
  console.log(`${patients} patients in ${seconds.toFixed(0)} s; last quarter over first: ${ratio.toFixed(2)}`);
  if (ratio < GOAL) process.exitCode = 1;
}

const patients = Number(process.argv.find((argument) => /^\d+$/.test(argument)) ?? 2000);
const folder = mkdtempSync(join(tmpdir(), 'carethread-bench-'));
await withProduct(folder, process.argv.includes('cluster'), (call) => measure(call, patients)).finally(() =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
);
