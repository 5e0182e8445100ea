import { progress, type Table } from '../report/report';
import { diariesOf } from '../rig/diary';
import { openDirect } from '../rig/direct';
import type { Stack } from '../rig/stack';
import { rehearse, Traffic } from '../rig/traffic';
import { until } from '../rig/until';
import { BREACHES, breachesIn, casesOf, type Case } from '../rig/verdict';
import { Alarms } from './alarms';
import { deadLettersOf, Poison } from './bad-events';
import type { Plan } from './plan';
import { blindSpotsIn } from './self-test';

export interface Trial {
  /** At least so many: traffic goes on until the last fault is over. */
  messages: number;
  subjects: number;
  perSecond: number;
  seed: number;
  plan: (poison: Poison) => Plan;
}

/** Enough to show that the product is working again. */
const MESSAGES_BETWEEN_ROUNDS = 20;

/** Spreads the rounds over the messages, and starts each at a moment when inputs are being worked on. */
async function inflict(plan: Plan, messages: number, stack: Stack, traffic: Traffic, alarms: Alarms): Promise<Table> {
  const rows = [['Fault', 'After messages', 'Inputs in flight', 'Seconds', 'Evidence']];
  const reach = async (count: number) => {
    for (let seen = traffic.messages; seen < count; seen = traffic.messages)
      await until('a message is acknowledged', () => Promise.resolve(traffic.messages > seen), 100);
  };
  for (const [round, faults] of plan.entries()) {
    await reach(Math.max(traffic.messages + MESSAGES_BETWEEN_ROUNDS, (messages * (round + 1)) / (plan.length + 1)));
    await alarms.set();
    const inFlight = await until('inputs are in flight', () => stack.inputsInFlight(), 10);
    const [after, started] = [traffic.messages, performance.now()];
    await Promise.all(
      faults.map(async (fault) => {
        const evidence = await fault.strike(stack);
        const seconds = Math.round((performance.now() - started) / 1000);
        progress(`after ${after} messages, ${fault.name} (${seconds} s): ${evidence}`);
        rows.push([fault.name, ...[after, inFlight, seconds].map(String), evidence]);
      }),
    );
  }
  await reach(traffic.messages + MESSAGES_BETWEEN_ROUNDS);
  return { title: 'Faults', rows };
}

const totalOf = (cases: Case[], part: 'memories' | 'observations' | 'notifications') =>
  String(cases.reduce((sum, { found }) => sum + found[part].length, 0));

/** Sends traffic through the faults, repeats it without them, and returns whatever is wrong. */
export async function runTrial(stack: Stack, trial: Trial): Promise<{ tables: Table[]; failures: string[] }> {
  const diaries = diariesOf(trial.subjects, 'subject', trial.seed);
  const [traffic, alarms, poison] = [new Traffic(stack.client, diaries), new Alarms(stack.client), new Poison()];
  let healed = false;
  const [faults] = await Promise.all([
    inflict(trial.plan(poison), trial.messages, stack, traffic, alarms).finally(() => (healed = true)),
    traffic.run(trial.perSecond, () => healed && traffic.messages >= trial.messages),
  ]);

  progress(`${traffic.messages} messages were acknowledged; running the same writes without faults`);
  const direct = await openDirect(stack);
  await rehearse(direct.client, diaries);
  const missedAlarms = await alarms.breaches();
  await Promise.all([stack.drain(), direct.drain()]);
  const cases = await casesOf(diaries, stack.client, direct.client);
  await direct.close();

  const breaches = [
    ...missedAlarms,
    ...cases.flatMap((one) =>
      breachesIn(one).map(({ kind, detail }) => ({ kind, detail: `${one.subject}: ${detail}` })),
    ),
  ];
  const letters = await deadLettersOf(stack);
  const blindSpots = blindSpotsIn(cases.reduce((a, b) => (a.found.memories.length >= b.found.memories.length ? a : b)));
  const retries = [...stack.client.retries].map(([cause, count]) => `${count} ${cause}`).join(', ');
  const rows = [
    ['Count', 'Figure'],
    ['Subjects', String(cases.length)],
    ['Acknowledged writes, and messages among them', `${traffic.writes}, ${traffic.messages}`],
    ['Sent again after an acknowledgement', String(traffic.repeats)],
    ['Retried, by cause', retries || '0'],
    ['Memories compared', totalOf(cases, 'memories')],
    ['Readings compared', totalOf(cases, 'observations')],
    ['Notifications compared', totalOf(cases, 'notifications')],
    ['Alarms that fell due in a fault', String(alarms.texts.length)],
    ['Dead letters, and poison events', `${letters.length}, ${poison.injected}`],
    ...BREACHES.map((kind) => [`Breaches: ${kind}`, String(breaches.filter((one) => one.kind === kind).length)]),
    ['Kinds of planted breach that the checker found', `${BREACHES.length - blindSpots.length} of ${BREACHES.length}`],
  ];
  const failures = [
    ...breaches.map(({ kind, detail }) => `${kind}: ${detail}`),
    ...letters
      .slice(poison.injected)
      .map(({ consumer, error }) => `a dead letter too many, from ${consumer}: ${error}`),
    ...blindSpots.map((kind) => `the checker missed a planted breach: ${kind}`),
  ];
  return { tables: [faults, { title: 'Result', rows }], failures };
}
