// Erasure receipts, legal holds and retention periods.
import { z } from 'zod';
import { callerId, duration, pageQuery, text } from './fields';

export const erasureReceipt = z.object({
  id: z.uuid(),
  scope: z.enum(['memory', 'subject', 'tenant']),
  cause: z.enum(['request', 'retention']),
  erasedAt: z.iso.datetime(),
  tenantId: z.uuid(),
  subjectDigest: z.string().optional().describe('Stands for your id for the subject, which was erased with it.'),
  counts: z.record(z.string(), z.int()).describe('How many of each thing went.'),
  signature: z.string().describe('A digest of the other fields that only this installation can make.'),
});

export type ErasureReceipt = z.infer<typeof erasureReceipt>;

export const erasuresQuery = pageQuery.extend({
  subject: callerId.optional().describe('Your id for a subject, erased or not.'),
});

export type ErasuresQuery = z.infer<typeof erasuresQuery>;

export const legalHoldBody = z.strictObject({ reason: text.max(1000) });

export type LegalHoldBody = z.infer<typeof legalHoldBody>;

export const legalHolds = z.object({
  held: z.boolean(),
  holds: z.array(z.object({ scope: z.enum(['subject', 'tenant']), reason: z.string(), placedAt: z.iso.datetime() })),
});

export type LegalHoldList = z.infer<typeof legalHolds>;

/** A layer with no period is kept until it is erased. */
export const retentionPeriods = z.strictObject({
  L2: duration.optional().describe('Facts, from when they ended. One that still holds is never dropped.'),
  L3: duration.optional().describe('Procedures, from their last outcome.'),
  L4: duration
    .optional()
    .describe('Episodes, stored replies, recall audits and notifications, from when they happened.'),
  observations: duration.optional().describe('Readings, from when they were taken.'),
});

export type RetentionPeriods = z.infer<typeof retentionPeriods>;
