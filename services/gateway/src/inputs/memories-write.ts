import { randomUUID } from 'node:crypto';
import { taskStackOf } from '@carethread/contracts';
import type { Instant, MemoriesBody, RawUtterance } from '@carethread/contracts';
import { now } from '../routes/presentation';
import { futureWarnings } from './write';
import type { Write } from './write';

type Item = MemoriesBody['items'][number];

export function utteranceOf(item: Item, present: Instant): RawUtterance {
  const { id = randomUUID(), text, occurredAt = present, speaker, key, ...rest } = item;
  const { task, entities, confidence, labels, ...said } = rest;
  const given = Object.keys(said).length > 0 ? said : undefined;
  return {
    sourceId: id,
    episodeId: randomUUID(),
    occurredAt,
    speaker,
    text,
    key,
    tasks: taskStackOf(task),
    entities,
    confidence,
    labels,
    given,
  };
}

/** A batch of texts, less those whose ids were used before in that namespace. */
export const memoriesWrite = <I extends Item>(
  { items, backfill }: { items: I[]; backfill: boolean },
  namespace = 'source',
  read: (item: I, present: Instant) => RawUtterance = utteranceOf,
): Write => ({
  work: async ({ callerIds }, inputId) => {
    const present = now();
    const all = items.map((item) => read(item, present));
    const named = items.flatMap((item, index) => (item.id === undefined ? [] : [{ id: item.id, body: item, index }]));
    const firstUses = await callerIds.claim(namespace, named, inputId);
    const repeated = named.filter((_claim, place) => firstUses[place]).map(({ index }) => index);
    const utterances = all.filter((_utterance, index) => !repeated.includes(index));
    const warnings = futureWarnings(
      'occurredAt',
      all.map(({ occurredAt }) => occurredAt),
    );
    return {
      request: { kind: 'memories', utterances, backfill },
      outcome: { sourceIds: all.map(({ sourceId }) => sourceId), repeated, warnings },
    };
  },
});
