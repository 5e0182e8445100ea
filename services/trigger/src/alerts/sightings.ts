import { judgeRedFlags } from '@carethread/clinical';
import type { Lexicon, RuleBook } from '@carethread/clinical';
import type { Instant, Observation, Subject, Work } from '@carethread/contracts';
import { backgroundAt } from '@carethread/memory';
import type { MemorySet } from '@carethread/memory';
import { isAlarming } from './episodes';
import type { Sighting } from './episodes';

export interface Lookout {
  subject: Subject;
  memories: MemorySet;
  lexicon: Lexicon;
  rules: RuleBook;
}

type Judge = (readings: Observation[]) => ReturnType<typeof judgeRedFlags>;

function recalled<T>(known: Map<string, T>, key: string, work: () => T): T {
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as T;
}

function readingSightings(observations: Observation[], { rules, ...lookout }: Lookout): Sighting[] {
  const byTime = new Map<Instant, Observation[]>();
  for (const reading of observations)
    byTime.set(reading.effectiveAt, [...(byTime.get(reading.effectiveAt) ?? []), reading]);
  // A dense series repeats its values and its background, so each is worked out once.
  const judges = new Map<string, Judge>();
  const judgements = new Map<string, Map<string, ReturnType<Judge>>>();
  const judgeAt = (at: Instant): Judge => {
    const background = backgroundAt({ ...lookout, at, rules: rules['red-flags'] });
    const alike = JSON.stringify([background.signs, background.ageYears?.toFixed(2)]);
    const known = recalled(judgements, alike, () => new Map<string, ReturnType<Judge>>());
    return (readings) => {
      const key = JSON.stringify(readings.map(({ metric, value, comparator }) => [metric, value, comparator]));
      return recalled(known, key, () => judgeRedFlags({ ...background, readings }, rules['red-flags']));
    };
  };
  return [...byTime.keys()].sort().map((at) => {
    const all = byTime.get(at) ?? [];
    const judge = recalled(judges, at.slice(0, 13), () => judgeAt(at));
    const { urgency, flags } = judge(all);
    const culprits = all.length > 1 ? all.filter((reading) => isAlarming(judge([reading]))) : all;
    const readings = culprits.length > 0 ? culprits : all;
    const concerns = [...new Set(flags.filter(isAlarming).map(({ concern }) => concern))];
    return { at, urgency, concerns, readings, causeIds: readings.map(({ id }) => id) };
  });
}

/** What an input showed, oldest first. Reasoning has judged a message's words and readings together. */
export function sightingsIn({ request, observations = [], outcome }: Work, lookout: Lookout): Sighting[] {
  const measured = readingSightings(observations, lookout);
  if (request.kind !== 'message') return measured;
  const { urgency = 'none' } = outcome.reply ?? {};
  const safe = measured.filter((sighting) => !isAlarming(sighting));
  if (!isAlarming({ urgency })) return safe;

  const { occurredAt: at, episodeId } = request.utterance;
  const readings = measured.filter(isAlarming).flatMap((sighting) => sighting.readings);
  const concerns = request.remember ? (outcome.plan?.alarm?.concerns ?? ['unwell']) : ['withheld'];
  return [...safe, { at, urgency, concerns, readings, causeIds: [episodeId, ...readings.map(({ id }) => id)] }];
}
