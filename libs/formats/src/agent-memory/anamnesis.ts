// The backups of github.com/gayawellness/anamnesis: banks of memories with reasoning, authority, confidence and decay.
import { z } from 'zod';
import { isDuration } from '@carethread/contracts';
import type { Decay, Instant } from '@carethread/contracts';
import type { Entry, NoteEntry } from '../entry';
import { type ReadContext, type Reader, type Source, UnreadableFileError } from '../reader';
import { amount, documentsIn, fields, isJson, label, tags, time, unreadable } from './documents';

const MOST_WEIGHT = 10;

const AUTHORITIES = { explicit: 'subject', system: 'system', inferred: 'inferred' } as const;

const bank = fields({
  config: fields({ name: label, mission: z.string().optional(), directives: z.array(z.string()).optional() }),
  memories: z.array(z.unknown()),
  relationships: z.array(z.unknown()).optional(),
});

const backup = fields({ version: label.optional(), banks: z.array(z.unknown()) });

const memorySchema = (context: ReadContext) =>
  fields({
    id: label.optional(),
    content: z.string().trim().min(1, 'is empty'),
    source: z.string().optional(),
    reasoning: z.string().optional(),
    authority: z.enum(['explicit', 'system', 'inferred']).default('inferred'),
    confidence: amount.pipe(z.number().max(1)).optional(),
    weight: amount.optional(),
    tags,
    decay_condition: z.string().optional(),
    status: z.string().default('active'),
    superseded_by: label.optional(),
    ...{ created_at: time(context), last_accessed_at: time(context), decayed_at: time(context) },
  });

type Stored = z.output<ReturnType<typeof memorySchema>>;

export const anamnesisReader: Reader = {
  recognise: ({ text }) =>
    isJson(text) &&
    ((/"banks"\s{0,20}:/.test(text) && /"(exported_?at|config)"\s{0,20}:/i.test(text)) ||
      (/"config"\s{0,20}:/.test(text) && /"(weight_?factors|decay_?condition)"\s{0,20}:/i.test(text)))
      ? 'anamnesis'
      : undefined,
  read: entriesIn,
};

async function* entriesIn(source: Source, context: ReadContext): AsyncIterable<Entry> {
  const banks = (await documentsIn(source)).flatMap((document) => {
    const { version = '1', banks = [document] } = backup.safeParse(document).data ?? {};
    if (!/^1(\.|$)/.test(version)) throw new UnreadableFileError('Only version 1 of Anamnesis exports can be read.');
    return banks;
  });
  for (const [index, json] of banks.entries()) {
    const { data, error } = bank.safeParse(json);
    if (error) throw new UnreadableFileError(`Bank ${index + 1} cannot be read. ${unreadable('', error).reason}`);
    const { config, memories, relationships = [] } = data;
    // Banks are kept apart there, so several of them are not one subject's.
    if (banks.length > 1)
      yield { type: 'patient', key: config.name, identifiers: [{ authority: 'anamnesis', value: config.name }] };
    yield* memoriesIn(memories, `bank ${index + 1}`, context);
    if (config.mission || config.directives?.length)
      yield { type: 'warning', text: "A bank's mission and directives are instructions, and are not kept." };
    if (relationships.length > 0) {
      const reason = 'Relationships between entities are not kept.';
      yield { type: 'skipped', place: `bank ${index + 1}, relationships`, reason, count: relationships.length };
    }
  }
}

function* memoriesIn(items: unknown[], bankPlace: string, context: ReadContext): Iterable<Entry> {
  const schema = memorySchema(context);
  const results = items.map((item) => schema.safeParse(item));
  const created = new Map(results.map(({ data }) => [data?.id ?? '', data?.created_at]));
  for (const [index, { data, error }] of results.entries()) {
    const place = `${bankPlace}, memory ${index + 1}`;
    if (error) {
      yield unreadable(place, error);
      continue;
    }
    const decay = decayOf(data.decay_condition);
    if (data.decay_condition && !decay)
      yield { type: 'warning', text: `${place}: its decay condition is not understood, so it does not decay.` };
    yield noteOf(data, decay, data.superseded_by ? created.get(data.superseded_by) : undefined, context);
  }
}

function noteOf(
  memory: Stored,
  decay: Decay | undefined,
  heirAt: Instant | undefined,
  { now }: ReadContext,
): NoteEntry {
  const { id, content, source, status, weight, created_at: at = now, last_accessed_at: usedAt } = memory;
  const endedAt = heirAt ?? memory.decayed_at ?? usedAt ?? at;
  return {
    type: 'note',
    ref: id && `anamnesis/${id.replaceAll('#', '%23')}`,
    at,
    text: content,
    remembered: {
      authority: AUTHORITIES[memory.authority],
      name: source === 'unknown' ? undefined : source?.slice(0, 200),
      reasoning: memory.reasoning?.slice(0, 2000),
      trust: memory.confidence,
      priority: weight === undefined ? undefined : { value: Math.min(1, weight / MOST_WEIGHT), setBy: 'anamnesis' },
      entities: memory.tags,
      decay,
      usedAt,
      ...(status === 'superseded' ? { replacedAt: endedAt } : status !== 'active' && { lapsedAt: endedAt }),
    },
  };
}

function decayOf(condition = ''): Decay | undefined {
  if (condition === 'never') return { type: 'never' };
  if (condition === 'when:superseded') return { type: 'when-superseded' };
  const [, kind, length, unit = ''] = /^(after|when:unaccessed):(\d{1,6})([dw])$/.exec(condition) ?? [];
  const duration = `P${length}${unit.toUpperCase()}`;
  return kind && isDuration(duration) ? { type: kind === 'after' ? 'after' : 'when-unused', duration } : undefined;
}
