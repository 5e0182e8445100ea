// Records that arrive for a tenant, and find their subject by identifier.
import { z } from 'zod';
import { subjectBody } from './requests';
import { callerId, timeZone } from './fields';

const identifiers = z.array(z.object({ authority: z.string(), value: z.string() }));
const count = z.int().min(0);

export const bulkImportQuery = z.strictObject({
  filename: callerId.optional(),
  timeZone: timeZone.describe('For patients who have no subject yet. The others are read in their own.'),
  locale: subjectBody.shape.locale,
  enrol: z.stringbool().default(false).describe('Creates a subject for each patient who has none.'),
  backfill: z.stringbool().optional().describe('By default, what is over a day old notifies nobody.'),
});
export type BulkImportQuery = z.infer<typeof bulkImportQuery>;

export const routingTally = z.object({
  patients: count.describe('Those in the file.'),
  enrolled: count,
  quarantined: count.describe('Patients whose records wait in quarantine.'),
  merges: count,
  accepted: count,
  duplicates: count,
  skipped: count,
  warnings: z.array(z.string()),
});
export type RoutingTally = z.infer<typeof routingTally>;

export const bulkImport = routingTally.extend({
  id: z.uuid(),
  status: z.enum(['running', 'done', 'refused', 'cancelled']),
  filename: z.string().optional(),
  format: z.string().optional(),
  progress: z.object({ done: count, total: count.optional() }).describe('In patients and merges.'),
  detail: z.string().optional().describe('Why it was refused.'),
  createdAt: z.string(),
});
export type BulkImport = z.infer<typeof bulkImport>;

export const quarantined = z.object({
  id: z.uuid(),
  reason: z.enum(['unmatched', 'no-identifier', 'several-subjects', 'birth-date-differs', 'refused']),
  format: z.string(),
  filename: z.string().optional(),
  identifiers,
  birthDate: z.string().optional(),
  sex: z.string().optional(),
  entries: count,
  receivedAt: z.string(),
  expiresAt: z.string(),
});
export type Quarantined = z.infer<typeof quarantined>;

export const assignmentBody = z.strictObject({ subject: callerId });
export type AssignmentBody = z.infer<typeof assignmentBody>;

export const assignment = routingTally.pick({ accepted: true, duplicates: true, skipped: true, warnings: true });

export const patientMerge = z.object({
  id: z.uuid(),
  subject: z.string().describe('The subject that receives the records.'),
  identifiers: identifiers.describe('Those that now lead to it.'),
  copiedFrom: z.string().optional().describe('The subject that they led to before, whose memory was copied.'),
  mergedAt: z.string(),
  undoneAt: z.string().optional(),
});
export type PatientMerge = z.infer<typeof patientMerge>;
