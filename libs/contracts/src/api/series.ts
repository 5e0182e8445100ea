import { z } from 'zod';
import * as field from './fields';
import { observationsBody } from './requests';
import { observation } from './responses';

const { context, comparator, unit, value, effectiveAt } = observationsBody.shape.items.element.shape;
const CHANGES = ['value', 'effectiveAt', 'context'] as const;

export const correctionBody = z
  .strictObject({
    id: field.callerId.optional().describe('Your id for this correction, which makes repeating it harmless.'),
    retract: z.literal(true).optional().describe('The reading never was true.'),
    value: value.optional(),
    unit: unit.optional(),
    comparator,
    effectiveAt: effectiveAt.optional(),
    context,
    wholeDay: z.boolean().optional().describe("For steps and sleep: it is about the total of the reading's day."),
    reason: z.string().min(1).max(500).optional(),
    backfill: field.backfill,
  })
  .refine((body) => (body.value === undefined) === (body.unit === undefined), 'give value and unit together')
  .refine((body) => body.value !== undefined || !body.comparator, { path: ['comparator'], error: 'needs a value' })
  .refine(
    (body) => CHANGES.some((name) => body[name] !== undefined) !== (body.retract === true),
    'give either retract: true, or any of value, effectiveAt and context',
  );

export const retractionQuery = z.strictObject({
  reason: correctionBody.shape.reason,
  wholeDay: z.stringbool().optional(),
});

export const daysQuery = field.pageQuery.extend({
  from: field.instantOrDate.optional(),
  to: field.instantOrDate.optional(),
});

export const correctedReading = z.object({
  id: z.string(),
  status: z.enum(['corrected', 'retracted', 'unchanged']),
  warnings: z.array(z.string()).optional(),
});

const readingVersion = observation.extend({
  retracted: z.boolean(),
  recordedAt: z.iso.datetime(),
  importIds: z.array(z.string()).optional(),
  reason: z.string().optional(),
});

export const readingHistory = readingVersion.extend({ earlierVersions: z.array(readingVersion) });

const bounds = { low: z.number().optional(), high: z.number().optional() };

export const seriesEntry = z.object({
  metric: z.string(),
  name: z.string(),
  unit: z.string(),
  daily: z.boolean().describe('Read as one total for each day.'),
  count: z.int().describe('Stored readings; for a daily metric, its parts.'),
  latest: observation,
  target: z.object({ ...bounds, source: z.string() }).optional(),
});

export const daySummary = z.object({
  date: z.iso.date().describe("On the subject's clock."),
  count: z.int(),
  mean: z.number().describe('For a daily metric, the total.'),
  min: z.number(),
  max: z.number(),
  unit: z.string(),
  timeInRange: z
    .object({ below: z.number(), within: z.number(), above: z.number(), ...bounds })
    .optional()
    .describe('For glucose: percentages of the readings.'),
});

export type CorrectionBody = z.infer<typeof correctionBody>;
export type RetractionQuery = z.infer<typeof retractionQuery>;
export type DaysQuery = z.infer<typeof daysQuery>;
