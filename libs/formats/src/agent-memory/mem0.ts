import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Instant } from '@carethread/contracts';
import type { Entry, NoteEntry, PatientEntry } from '../entry';
import { type ReadContext, type Reader, type Source, UnreadableFileError } from '../reader';
import { documentsIn, fields, isJson, label, tags, time, unreadable } from './documents';

const list = z.array(z.unknown()).optional();
const page = fields({ results: list, memories: list, history: list, relations: list, next: z.unknown().optional() });
const words = z.string().optional();

const rowSchema = (context: ReadContext) =>
  fields({
    ...{ id: label.optional(), memory_id: label.optional(), user_id: label.optional(), agent_id: label.optional() },
    // A memory, a row of its history, and the same row as the TypeScript library writes it.
    ...{ memory: words, new_memory: words, new_value: words, event: words, action: words, role: words },
    is_deleted: z.union([z.boolean(), z.number()]).optional(),
    created_at: time(context),
    updated_at: time(context),
    expiration_date: words,
    categories: tags,
  });

type Row = z.output<ReturnType<typeof rowSchema>> & { place: string };

export const mem0Reader: Reader = {
  recognise: ({ text }) =>
    isJson(text) &&
    ((/"(memory|new_?memory|new_?value)"\s{0,20}:\s{0,20}("|null)/i.test(text) &&
      /"(id|memory_?id|user_?id)"\s{0,20}:/i.test(text)) ||
      /^[^[]{0,200}"results"\s{0,20}:\s{0,20}\[\s{0,20}\]/.test(text))
      ? 'mem0'
      : undefined,
  read: entriesIn,
};

async function* entriesIn(source: Source, context: ReadContext): AsyncIterable<Entry> {
  const schema = rowSchema(context);
  const byMemory = new Map<string, Row[]>();
  const documents = await documentsIn(source);
  let count = 0;
  for (const [index, document] of documents.entries()) {
    const { results, memories, history, relations, next } = page.safeParse(document).data ?? {};
    if (next && index === documents.length - 1)
      yield { type: 'warning', text: 'This is one page of a longer list. Import the following pages too.' };
    if (relations?.length)
      yield { type: 'skipped', place: 'relations', reason: 'Graph relations are not kept.', count: relations.length };
    const lists = [results, memories, history].filter((items) => items !== undefined);
    for (const item of lists.length > 0 ? lists.flat() : [document]) {
      const [place, { data, error }] = [`item ${++count}`, schema.safeParse(item)];
      if (error) yield unreadable(place, error);
      else {
        const key = data.memory_id ?? data.id ?? `\n${place}`;
        byMemory
          .set(key, byMemory.get(key) ?? [])
          .get(key)
          ?.push({ ...data, place });
      }
    }
  }
  if (count > 0 && byMemory.size === 0) throw new UnreadableFileError('No item of this Mem0 export can be read.');

  const owned = [...byMemory.values()].map((rows) => ({ rows, owner: ownerOf(rows) }));
  const owners = new Map(owned.flatMap(({ owner }) => (owner ? [[owner.key, owner] as const] : [])));
  let current: string | undefined;
  for (const { rows, owner = owners.size === 1 ? [...owners.values()][0] : undefined } of owned) {
    if (!owner && owners.size > 1) {
      yield { type: 'skipped', place: (rows[0] as Row).place, reason: "It names none of the file's users." };
      continue;
    }
    if (owner && owner.key !== current) yield owner;
    current = owner?.key;
    yield* versionsOf(rows, context);
  }
}

/** A user id is an identifier like any other, so one user's memories cannot land in another's subject. */
function ownerOf(rows: Row[]): PatientEntry | undefined {
  const [user, agent] = [rows.find((row) => row.user_id)?.user_id, rows.find((row) => row.agent_id)?.agent_id];
  const [authority, value] = user ? ['mem0', user] : ['mem0-agent', agent];
  return value ? { type: 'patient', key: `${authority}/${value}`, identifiers: [{ authority, value }] } : undefined;
}

const textOf = (row: Row) => (row.memory ?? row.new_memory ?? row.new_value ?? '').trim();

const isDeletion = (row: Row) => Boolean(row.is_deleted) || (row.event ?? row.action)?.toUpperCase() === 'DELETE';

/** What one memory says now, after what its history shows that it said before. A deleted one leaves nothing. */
function* versionsOf(rows: Row[], { now }: ReadContext): Iterable<Entry> {
  const [first] = rows as [Row];
  const id = first.memory_id ?? first.id;
  const ref = id && `mem0/${id.replaceAll('#', '%23')}`;
  if (rows.some(isDeletion)) {
    if (ref) yield { type: 'withdrawal', ref };
    return yield { type: 'skipped', place: first.place, reason: 'The memory was deleted.' };
  }
  // A memory's date moves when only its metadata changes, so each wording is dated by its first row.
  const versions = rows
    .map((row) => ({ row, text: textOf(row), at: row.updated_at ?? row.created_at ?? now }))
    .filter(({ text }) => text !== '')
    .sort((a, b) => a.at.localeCompare(b.at))
    .filter(({ text }, index, all) => text !== all[index - 1]?.text);
  if (versions.length === 0) yield { type: 'skipped', place: first.place, reason: 'It has no text.' };
  for (const [index, { row, text, at }] of versions.entries()) {
    const replacedAt = versions[index + 1]?.at;
    const remembered = { ...standingOf(rows.find((one) => one.memory) ?? row), replacedAt };
    yield { type: 'note', ref: ref && (replacedAt ? `${ref}#${index}` : ref), at, text, remembered };
  }
}

/** Only a text that was stored as it was said has a role. The others are a model's summary of a conversation. */
function standingOf({ role, categories, expiration_date }: Row): NonNullable<NoteEntry['remembered']> {
  return {
    authority: role === 'user' ? 'subject' : role === 'assistant' ? 'assistant' : 'inferred',
    reasoning: 'It was imported from Mem0.',
    entities: categories,
    lapsedAt: expiration_date && endOfDay(expiration_date),
  };
}

/** Mem0 shows a memory through the whole of that day in UTC, and for ever if it cannot read the date. */
const endOfDay = (date: string): Instant | undefined =>
  DateTime.fromISO(date.slice(0, 10), { zone: 'utc' }).plus({ days: 1 }).toISO() ?? undefined;
