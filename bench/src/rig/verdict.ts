import type { Client, Write } from './client';
import { inCrowd } from './crowd';
import type { Diary } from './diary';
import { comparable, holdingsOf, type Holdings } from './holdings';

export const BREACHES = ['lost', 'doubled', 'out of order', 'different'] as const;

export interface Breach {
  kind: (typeof BREACHES)[number];
  detail: string;
}

/** One subject after a run, and after the same writes without faults. */
export interface Case {
  subject: string;
  acknowledged: Write[];
  found: Holdings;
  expected: Holdings;
}

export async function casesOf(diaries: Diary[], tried: Client, reference: Client): Promise<Case[]> {
  const cases: Case[] = [];
  await inCrowd(2, diaries, async ({ subject: { id }, acknowledged }) => {
    const [found, expected] = await Promise.all([holdingsOf(tried, id), holdingsOf(reference, id)]);
    cases.push({ subject: id, acknowledged, found, expected });
  });
  return cases;
}

function onceEach(what: string, sent: string[], stored: string[]): Breach[] {
  return sent.flatMap((id): Breach[] => {
    const times = stored.filter((one) => one === id).length;
    if (times === 1) return [];
    return [{ kind: times === 0 ? 'lost' : 'doubled', detail: `${what} ${id} is stored ${times} times` }];
  });
}

function inOrder(what: string, sent: string[], stored: string[]): Breach[] {
  const late = stored.findIndex((id, place) => place > 0 && sent.indexOf(id) < sent.indexOf(stored[place - 1] ?? id));
  return late < 0 ? [] : [{ kind: 'out of order', detail: `${what} ${stored[late]} comes after ${stored[late - 1]}` }];
}

function asMany(what: string, expected: number, found: number): Breach[] {
  if (found === expected) return [];
  return [{ kind: found < expected ? 'lost' : 'doubled', detail: `there are ${found} ${what}, not ${expected}` }];
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function firstDifference(found: unknown, expected: unknown, path: string): string | undefined {
  if (found === expected) return undefined;
  if (!isObject(found) || !isObject(expected)) {
    const [is, was] = [found, expected].map((value) => JSON.stringify(value)?.slice(0, 400));
    return `${path} is ${is}, and without faults ${was}`;
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(found)])) {
    const difference = firstDifference(found[key], expected[key], `${path}.${key}`);
    if (difference) return difference;
  }
  return undefined;
}

/** Judges first by what the clients were told, which needs no trust in the reference, and then by the reference. */
export function breachesIn({ subject, acknowledged, found, expected }: Case): Breach[] {
  const sent = (route: Write['route']) => acknowledged.filter((write) => write.route === route).map(({ body }) => body);
  const settled = (kind: string) => found.inputs.filter((input) => input.kind === kind && input.status === 'settled');
  const messages = sent('messages').flatMap(({ id }) => id ?? []);
  const readings = sent('observations').flatMap(({ items = [] }) => items.flatMap(({ id }) => id ?? []));
  const answered = settled('message').flatMap(({ outcome }) => outcome?.sourceIds ?? []);
  const episodes = found.memories.flatMap(({ layer, sourceIds }) => (layer === 'L4' ? sourceIds.slice(0, 1) : []));
  const stored = found.observations.map(({ id }) => id);
  const difference = firstDifference(comparable(found), comparable(expected), subject);
  return [
    ...onceEach('message', messages, answered),
    ...onceEach('reading', readings, stored),
    ...onceEach('the episode of', [...new Set(episodes)], episodes),
    ...asMany('triggers', sent('triggers').length, found.triggers.length),
    ...asMany('events', sent('events').length, settled('event').length),
    ...asMany('notifications', expected.notifications.length, found.notifications.length),
    ...inOrder('message', messages, answered),
    ...inOrder('the episode of', messages, episodes),
    ...(difference ? [{ kind: 'different', detail: difference } as const] : []),
  ];
}
