import { CronExpressionParser } from 'cron-parser';
import { Duration } from 'luxon';
import { z } from 'zod';
import type { When } from '../model';
import * as field from './fields';

const MAX_DEPTH = 5;

function isSchedule(value: string): boolean {
  if (field.isDuration(value)) return Duration.fromISO(value).as('minutes') >= 1;
  try {
    return value.trim().split(/\s+/).length === 5 && CronExpressionParser.parse(value).hasNext();
  } catch {
    return false;
  }
}

const LEAVES = {
  at: z.strictObject({ at: field.instant }),
  every: z.strictObject({
    every: z
      .string()
      .max(100)
      .refine(isSchedule, 'must be a duration of a minute or more (P1D) or a cron expression (0 9 * * 1)'),
    from: field.instant.optional(),
    until: field.instant.optional(),
  }),
  event: z.strictObject({ event: field.callerId }),
  silence: z.strictObject({ silence: field.duration, metric: field.callerId.optional() }),
  metric: z.strictObject({
    metric: field.callerId,
    op: z.enum(['<', '<=', '>', '>=', '==']),
    value: z.number(),
    unit: z.string().max(40).optional(),
    context: z.enum(['fasting', 'before-meal', 'after-meal', 'bedtime']).optional(),
    count: z.int().min(1).max(1000).optional(),
    within: field.duration.optional(),
  }),
};

/** Picks the form by its key, since a plain union could only say that no form fits. */
function whenSchema(depth: number): z.ZodType<When> {
  const inner = depth > 1 ? whenSchema(depth - 1) : z.never({ error: `is nested over ${MAX_DEPTH} deep` });
  const list = z.array(inner).min(1).max(10);
  const forms = Object.entries<z.ZodType<When>>({
    all: z.strictObject({ all: list }),
    any: z.strictObject({ any: list }),
    not: z.strictObject({ not: inner }),
    ...LEAVES,
  });
  return z.record(z.string(), z.unknown()).transform((value, context) => {
    const result = forms.find(([key]) => key in value)?.[1].safeParse(value);
    if (result?.success) return result.data;
    const faults = result?.error.issues ?? [
      { code: 'custom' as const, path: [], message: `needs one of ${forms.map(([key]) => key).join(', ')}` },
    ];
    for (const fault of faults) context.addIssue({ ...fault });
    return z.NEVER;
  });
}

export const triggerBody = z.strictObject({
  id: field.callerId.optional(),
  when: whenSchema(MAX_DEPTH).describe(
    '{all|any: [when]}, {not: when}, {at}, {every, from?, until?}, {metric, op, value, unit?, count?, within?}, {event} or {silence, metric?}',
  ),
  then: z.looseObject({ text: z.string().max(2000).regex(/\S/, 'must not be empty') }),
  once: z.boolean().default(false),
  task: field.callerId.optional().describe('A recall for this task surfaces the trigger.'),
  overrides: field.callerId.optional().describe('The name of a group trigger that this one stands in for.'),
  basedOn: z
    .union([field.callerId, z.array(field.callerId).max(100)])
    .default([])
    .transform((ids) => [ids].flat())
    .describe('The ids of the memories, or of their sources, that it rests on.'),
  backfill: field.backfill,
});

export type TriggerBody = z.infer<typeof triggerBody>;

export const snoozeBody = z.strictObject({
  until: field.instant,
  repeat: z
    .boolean()
    .default(false)
    .describe('Fire at `until`, whatever the condition. A one-off reminder always does.'),
});

export type SnoozeBody = z.infer<typeof snoozeBody>;
