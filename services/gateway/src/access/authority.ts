import { z } from 'zod';
import { trustOf } from '@carethread/memory';
import type { Caller } from '@carethread/store';
import type { Refusal } from './refusal';
import { ROLES } from './roles';

type Writer = Pick<Caller, 'role'>;

/** Whether what the caller writes may stand as a clinician's word, or as a clinic's or a device's record. */
export const speaksForClinic = ({ role }: Writer): boolean => !ROLES[role].voices;

/** Taking back a clinic's record, or changing it, needs the authority that writing it did. */
export function overrulingOf(writer: Writer, isClinicRecord: boolean): Refusal | undefined {
  if (!isClinicRecord || speaksForClinic(writer)) return undefined;
  return {
    reason: 'authority',
    detail: `this is a clinic's record, which a caller whose role is ${writer.role} cannot change`,
  };
}

/** A field of the wrong type claims nothing: the route's own schema refuses it. */
const given = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

const claims = z
  .object({
    speaker: given(z.object({ role: z.string() })),
    authority: given(z.string()),
    trust: given(z.number()),
    priority: given(
      z.union([
        z.number().transform((value) => ({ value, setBy: undefined })),
        z.object({ value: z.number(), setBy: z.string().optional() }),
      ]),
    ),
    task: given(z.union([z.string(), z.array(z.string())])),
  })
  .catch({});

const batch = z.object({ items: z.array(z.unknown()) }).catch({ items: [] });

function excessOf(voices: readonly [string, ...string[]], statement: unknown): string | undefined {
  const { speaker, authority, trust, priority, task } = claims.parse(statement);
  const [own] = voices;
  if (speaker && !voices.includes(speaker.role)) return `speaker.role: may write only as ${voices.join(', ')}`;
  if (authority !== undefined && !voices.includes(authority)) return `authority: may only be ${voices.join(', ')}`;
  const most = trustOf(own);
  if (trust !== undefined && trust > most) return `trust: may be at most ${most}`;
  if (priority && priority.value > most) return `priority: may be at most ${most}`;
  if (priority?.setBy !== undefined && !['caller', ...voices, task].flat().includes(priority.setBy))
    return `priority.setBy: may only be ${own}, or one of the statement's tasks`;
  return undefined;
}

/** Refuses a write's body, or any of its `items`, that claims more than the writer's role has. */
export function overclaimOf({ role }: Writer, body: unknown): Refusal | undefined {
  const { voices } = ROLES[role];
  if (!voices) return undefined;
  for (const [index, statement] of [body, ...batch.parse(body).items].entries()) {
    const excess = excessOf(voices, statement);
    const place = index === 0 ? '' : `items[${index - 1}].`;
    if (excess) return { reason: 'authority', detail: `${place}${excess}, for a caller whose role is ${role}` };
  }
  return undefined;
}

const fieldOf = (schema: unknown, name: string): unknown =>
  schema instanceof z.ZodObject ? schema.shape[name] : undefined;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A body that names no speaker would default to the subject, so a writer who is someone else is named in it. */
export function inOwnVoice(writer: Writer, body: unknown, schema: unknown): unknown {
  const [own = 'subject'] = ROLES[writer.role].voices ?? [];
  if (own === 'subject' || !isRecord(body)) return body;
  if (fieldOf(schema, 'speaker')) return { speaker: { role: own }, ...body };
  const list = fieldOf(schema, 'items');
  if (!(list instanceof z.ZodArray) || !Array.isArray(body['items'])) return body;
  return { ...body, items: body['items'].map((item) => inOwnVoice(writer, item, list.element)) };
}
