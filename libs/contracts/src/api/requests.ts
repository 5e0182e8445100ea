import { z } from 'zod';
import { SUBJECT_STATUSES } from '../model';
import type { Decay, Priority } from '../model';
import * as field from './fields';

export const subjectBody = z.strictObject({
  timeZone: field.timeZone,
  locale: z
    .string()
    .regex(/^(en|zh)([-_][A-Za-z0-9]{2,8}){0,3}$/i, 'must be an English or Chinese locale, such as en-GB or zh-CN')
    .transform((tag) => tag.replaceAll('_', '-')),
  kind: z.enum(['person', 'agent']).default('person'),
  identifiers: z
    .array(z.strictObject({ authority: field.callerId, value: field.callerId }))
    .max(50)
    .optional(),
  birthDate: z.iso.date().optional(),
  sex: z.enum(['female', 'male', 'other', 'unknown']).optional(),
  groups: z.array(field.callerId).max(100).optional(),
  status: z.enum(SUBJECT_STATUSES).optional().describe('Left out, it stays as it was.'),
});

const labels = field.labels.optional().describe('Sensitivity labels, besides those that its words give it.');

export const messageBody = z.strictObject({
  id: field.callerId.optional(),
  text: field.text,
  occurredAt: field.instant.optional(),
  speaker: field.speaker.default({ role: 'subject' }),
  remember: z.boolean().default(true).describe('When false, none of the text outlives the response.'),
  budgetChars: field.budgetChars,
  backfill: field.backfill,
  labels,
  ...field.situation,
});

const decayRule = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('never') }),
  z.strictObject({ type: z.literal('after'), duration: field.duration }),
  z.strictObject({ type: z.literal('when-superseded') }),
  z.strictObject({ type: z.literal('when-unused'), duration: field.duration }),
  z.strictObject({ type: z.literal('on-event'), event: field.callerId }),
]);

const decayInWords = z.string().transform((words): unknown => {
  const [, type = words, rest = ''] = /^(after|when[ -]unused|on[ -]event) (.+)$/.exec(words) ?? [];
  const name = type.replace(' ', '-');
  return { type: name, ...(rest && (name === 'on-event' ? { event: rest } : { duration: rest })) };
});

const decay: z.ZodType<Decay> = z.union([decayRule, decayInWords.pipe(decayRule)], {
  error:
    'must be "never", "after P30D", "when superseded", "when unused P90D", "on event NAME", or the same as an object',
});

const priority: z.ZodType<Priority> = z.union(
  [
    field.fraction.transform((value) => ({ value, setBy: 'caller' })),
    z.strictObject({ value: field.fraction, setBy: field.callerId.default('caller') }),
  ],
  { error: 'must be a number from 0 to 1, or {value, setBy}' },
);

const memoryItem = z.strictObject({
  id: field.callerId.optional(),
  text: field.text,
  occurredAt: field.instant.optional(),
  speaker: field.speaker.default({ role: 'subject' }),
  key: field.callerId.optional().describe('For an agent: a newer fact with this key supersedes this one.'),
  reasoning: z.string().min(1).max(2000).optional(),
  authority: field.callerId.optional(),
  trust: field.fraction.optional(),
  decay: decay.optional(),
  priority: priority.optional(),
  labels,
  ...field.situation,
});

export const memoriesBody = z.strictObject({
  items: z.array(memoryItem).min(1).max(field.LIMITS.memoriesPerBatch),
  backfill: field.backfill,
});

export const memoriesQuery = field.pageQuery.extend({ layer: z.enum(['L2', 'L3', 'L4']).optional() });

export const amendmentBody = z
  .strictObject({
    text: field.text.optional().describe('What the memory should have said.'),
    pinned: z.boolean().optional(),
    speaker: field.speaker.default({ role: 'subject' }),
  })
  .refine(({ text, pinned }) => (text === undefined) !== (pinned === undefined), 'give either text or pinned');

export const recallBody = z.strictObject({
  query: field.text,
  at: field.instant.optional(),
  limit: z.int().min(1).max(200).optional(),
  budgetChars: field.budgetChars,
  ...field.situation,
});

export const profileQuery = z.strictObject({ asOf: field.instantOrDate.optional() });

export const observationsBody = z.strictObject({
  items: z
    .array(
      z.strictObject({
        id: field.callerId.optional(),
        metric: field.callerId,
        value: z.number(),
        unit: z.string().max(40),
        effectiveAt: field.instant,
        context: z.enum(['fasting', 'before-meal', 'after-meal', 'bedtime']).optional(),
        comparator: z.enum(['<', '<=', '>', '>=']).optional(),
      }),
    )
    .min(1)
    .max(field.LIMITS.observationsPerBatch),
  backfill: field.backfill,
});

export const observationsQuery = field.pageQuery.extend({
  metric: field.callerId,
  parts: z.stringbool().optional().describe('For steps and sleep: what was stored, in place of daily totals.'),
  from: field.instantOrDate.optional(),
  to: field.instantOrDate.optional(),
});

export const consolidationBody = z
  .strictObject({
    at: field.instant.optional(),
    dryRun: z.boolean().default(false).describe('Gives the log, and changes nothing.'),
    backfill: field.backfill,
  })
  .prefault({});

export const eventBody = z.strictObject({
  id: field.callerId.optional(),
  type: field.callerId,
  occurredAt: field.instant.optional(),
  data: z.record(z.string(), z.unknown()).optional(),
  backfill: field.backfill,
});

export type SubjectBody = z.infer<typeof subjectBody>;
export type MessageBody = z.infer<typeof messageBody>;
export type MemoriesBody = z.infer<typeof memoriesBody>;
export type MemoriesQuery = z.infer<typeof memoriesQuery>;
export type AmendmentBody = z.infer<typeof amendmentBody>;
export type RecallBody = z.infer<typeof recallBody>;
export type ProfileQuery = z.infer<typeof profileQuery>;
export type ObservationsBody = z.infer<typeof observationsBody>;
export type ObservationsQuery = z.infer<typeof observationsQuery>;
export type ConsolidationBody = z.infer<typeof consolidationBody>;
export type EventBody = z.infer<typeof eventBody>;
