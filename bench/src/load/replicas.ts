import { progress, type Report } from '../report/report';
import { diariesOf } from '../rig/diary';
import { holdingsOf } from '../rig/holdings';
import { SERVICES, WORKERS } from '../rig/stack';
import { rehearse, Traffic } from '../rig/traffic';
import { until } from '../rig/until';
import { breachesIn } from '../rig/verdict';
import type { Site } from './site';

const SUBJECTS = 40;

/** Sends the same diaries through two replicas of every service and then through one, and compares what is stored. */
export async function replicas({ stack, options }: Site): Promise<Report> {
  const { client, broker } = stack;
  await Promise.all(SERVICES.map((service) => stack.order('add', service)));
  const shares = new Map<string, number[]>();
  for (const service of WORKERS) {
    const held = () => broker.shares(service).then((each) => each.length === 2 && each);
    shares.set(service, await until(`both replicas of ${service} have joined`, held));
  }
  const handledByBoth = (service: string) => Promise.all([service, `${service}-2`].map((one) => stack.handledBy(one)));
  const before = await Promise.all(WORKERS.map(handledByBoth));
  const diaries = diariesOf(SUBJECTS, 'two', 2);
  const traffic = new Traffic(client, diaries);
  await traffic.run(Infinity, () => traffic.writes >= options.writes / 4);
  await stack.drain();
  const handled = (await Promise.all(WORKERS.map(handledByBoth))).map((counts, place) =>
    counts.map((count, replica) => count - (before[place]?.[replica] ?? 0)),
  );

  await Promise.all(SERVICES.map((service) => stack.order('remove', `${service}-2`)));
  const twinOf = (id: string) => id.replace('two', 'one');
  const twins = diaries.map(({ subject, acknowledged }) => ({
    subject: { ...subject, id: twinOf(subject.id) },
    acknowledged,
  }));
  await rehearse(client, twins);
  let same = 0;
  for (const { subject, acknowledged } of diaries) {
    const [found, expected] = [await holdingsOf(client, subject.id), await holdingsOf(client, twinOf(subject.id))];
    const [breach] = breachesIn({ subject: subject.id, acknowledged, found, expected });
    if (breach) progress(`${breach.kind}: ${breach.detail}`);
    else same += 1;
  }

  const sharing = WORKERS.filter((_, place) => handled[place]?.every(Boolean)).length;
  const rows = WORKERS.map((name, place) => [
    name,
    shares.get(name)?.join(', ') ?? '',
    handled[place]?.join(', ') ?? '',
  ]);
  return {
    tables: [
      {
        title: `Two replicas (${traffic.writes} writes)`,
        rows: [['Service', 'Partitions', 'Events handled'], ...rows],
      },
    ],
    targets: [
      {
        name: 'Both replicas of a service work',
        figure: `${sharing} of ${WORKERS.length}`,
        met: sharing === WORKERS.length,
      },
      { name: 'A subject ends the same as with one', figure: `${same} of ${SUBJECTS}`, met: same === SUBJECTS },
    ],
  };
}
