// Runs steady traffic through faults on the real stack, and exits 1 unless nothing came of them. See docs/chaos.md.
import { parseArgs } from 'node:util';
import { markdownOf, progress } from '../report/report';
import { countFrom } from '../rig/flags';
import { Scratch } from '../rig/scratch';
import { Stack } from '../rig/stack';
import { fullPlan, shortPlan } from './plan';
import { runTrial, type Trial } from './run';

const FULL: Trial = { messages: 10_000, subjects: 250, perSecond: 50, seed: 1, plan: fullPlan };
const SHORT: Trial = { messages: 200, subjects: 24, perSecond: 6, seed: 1, plan: shortPlan };

/** What runs by the clock would fall at another place in each run, so windows are asked for and nothing escalates. */
const UNTIMED = {
  CARETHREAD_WINDOW_EVERY: 'P30D',
  CARETHREAD_WINDOW_THRESHOLD: '1000000',
  CARETHREAD_ESCALATE_AFTER: 'P1D',
};

const FAILURES_SHOWN = 20;

function readTrial(): Trial {
  const number = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { short: { type: 'boolean' }, messages: number, subjects: number, rate: number, seed: number },
  });
  const usual = values.short ? SHORT : FULL;
  return {
    plan: usual.plan,
    messages: countFrom('messages', values.messages, usual.messages),
    subjects: countFrom('subjects', values.subjects, usual.subjects),
    perSecond: countFrom('rate', values.rate, usual.perSecond),
    seed: countFrom('seed', values.seed, usual.seed),
  };
}

const interrupted = new Promise<never>((_, reject) => {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Error(`stopped by ${signal}`)));
});

let stack: Stack | undefined;
async function run(): Promise<string[]> {
  const trial = readTrial();
  stack = await Stack.spawn(new Scratch(UNTIMED));
  progress(`starting the stack in ${stack.scratch.folder}`);
  await stack.ready();
  const { tables, failures } = await Promise.race([runTrial(stack, trial), stack.failure]);
  for (const table of tables) console.log(markdownOf(table));
  return failures;
}

const failures = await Promise.race([run(), interrupted]).catch((error: Error) => [error.message]);
await stack?.stop();
for (const failure of failures.slice(0, FAILURES_SHOWN)) console.error(failure);
if (failures.length === 0) stack?.scratch.remove();
else if (stack) console.error(`The data and the logs are kept in ${stack.scratch.folder}.`);
console.log(`Chaos ${failures.length === 0 ? 'passed' : 'FAILED'} in ${Math.round(process.uptime())} s.`);
process.exit(failures.length === 0 ? 0 : 1);
