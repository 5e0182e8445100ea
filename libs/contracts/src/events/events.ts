// Internal events carry ids and never health text, so erasure need not reach the broker.
import { z } from 'zod';

const input = z.object({ inputId: z.uuid() });
/** In these, and in the events of a task's procedure, the subject is the task's own. */
const ofCase = z.object({ caseId: z.uuid() });

/** Version 1 of each event's data. Within a version, fields may only be added, and must be optional. */
const DATA = {
  'input.received': input,
  'context.perceived': input,
  'plan.proposed': input,
  'episode.completed': input,
  'episode.induced': input,
  'memory.buffered': z.object({
    memoryIds: z.array(z.uuid()),
    lacksVectors: z.boolean().optional(),
    /** The ids are those of inputs, so no memory need be looked up. */
    readingsOnly: z.boolean().optional(),
  }),
  'window.requested': input,
  'memory.consolidated': z.object({ windowId: z.uuid(), inputId: z.uuid().optional() }),
  'tool.requested': input,
  'trigger.requested': input,
  'trigger.fired': z.object({ triggerId: z.uuid(), notificationId: z.uuid() }),
  'alert.raised': z.object({ notificationId: z.uuid() }),
  'input.settled': input,
  'case.received': ofCase,
  'case.perceived': ofCase,
  'case.completed': ofCase,
  'case.settled': ofCase.extend({ admitted: z.boolean().optional() }),
  'revision.requested': z.object({ dueAt: z.iso.datetime() }),
  'procedure.revised': z.object({ windowId: z.uuid() }),
};

export type EventType = keyof typeof DATA;
export type EventData<T extends EventType> = z.infer<(typeof DATA)[T]>;

export const EVENT_TYPES = Object.keys(DATA) as EventType[];
export const EVENT_VERSION = 1;

const envelope = z.object({
  id: z.uuid(),
  type: z.enum(EVENT_TYPES),
  version: z.literal(EVENT_VERSION),
  time: z.iso.datetime(),
  tenantId: z.uuid(),
  /** The store's own id for the subject, never the caller's. */
  subjectId: z.uuid(),
  traceparent: z.string().optional(),
  /** It is a step of a backfill, which gives way to live work. */
  backfill: z.boolean().optional(),
});

export type DomainEvent<T extends EventType = EventType> = Omit<z.infer<typeof envelope>, 'type'> & {
  type: T;
  data: EventData<T>;
};

export class MalformedEventError extends Error {
  override readonly name = 'MalformedEventError';
  readonly code = 'MALFORMED_EVENT';
}

function parse<S extends z.ZodType>(schema: S, value: unknown): z.infer<S> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, code }) => `${path.join('.') || 'event'}: ${code}`);
  throw new MalformedEventError(faults.join('; '));
}

/** The error names fields, never their values, which could be anybody's text. */
export function parseEvent(value: unknown): DomainEvent {
  const frame = parse(envelope, value);
  return { ...frame, data: parse(DATA[frame.type], (value as { data?: unknown }).data) };
}

/** Events with one key are delivered in order. */
export const orderingKeyOf = ({ tenantId, subjectId }: Pick<DomainEvent, 'tenantId' | 'subjectId'>): string =>
  `${tenantId}/${subjectId}`;
