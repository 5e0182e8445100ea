import { z } from 'zod';
import type { Clearance } from '../model';
import { callerId, timeZone } from './fields';

export const IMPORT_LIMITS = { bytes: 4 * 2 ** 30, skippedRows: 100, warnings: 50 } as const;

const header = z.string().min(1).max(200);

const mapping = z.strictObject({
  time: header,
  clock: header.optional(),
  columns: z
    .array(z.strictObject({ column: header, metric: header, unit: header.optional() }))
    .min(1)
    .max(50),
});

function fromJson(text: string, context: z.RefinementCtx): unknown {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('must be JSON, such as {"time":"Date","columns":[{"column":"Kg","metric":"weight","unit":"kg"}]}');
    return z.NEVER;
  }
}

export const importQuery = z.strictObject({
  filename: z.string().max(500).optional().describe('Names the import. It never decides the format.'),
  id: callerId.optional().describe('Your id for the import. Sending it again returns the first result.'),
  mapping: z
    .string()
    .transform(fromJson)
    .pipe(mapping)
    .optional()
    .describe('For a table, as JSON: `{time, clock?, columns: [{column, metric, unit?}]}`.'),
  dateOrder: z.enum(['dmy', 'mdy', 'ymd']).optional().describe('For dates that the file leaves ambiguous.'),
  timeZone: timeZone.optional().describe("For times with no offset. The default is the subject's."),
  backfill: z
    .stringbool()
    .optional()
    .describe('`true` notifies nobody, and `false` alerts on readings of any age. The default is the last day.'),
});

export type ImportQuery = z.infer<typeof importQuery>;

export const IMPORT_STATUSES = ['reading', 'applying', 'done', 'refused', 'failed', 'undoing', 'undone'] as const;

export type ImportStatus = (typeof IMPORT_STATUSES)[number];

export const importReport = z.object({
  id: z.string(),
  status: z.enum(IMPORT_STATUSES),
  filename: z.string().optional(),
  receivedAt: z.iso.datetime(),
  format: z.string().optional().describe('Known once the file has been read.'),
  accepted: z.int(),
  duplicates: z.int(),
  withdrawn: z.int().describe('Earlier readings and items that it corrected or withdrew.'),
  skipped: z.int(),
  skippedRows: z
    .array(z.object({ place: z.string(), reason: z.string(), count: z.int().optional() }))
    .describe(`The first ${IMPORT_LIMITS.skippedRows}.`),
  warnings: z.array(z.string()),
  progress: z.object({ bytes: z.int(), bytesRead: z.int(), entries: z.int(), entriesApplied: z.int() }),
  cause: z.string().optional().describe('Why it was refused, or failed.'),
});

export type ImportReport = z.infer<typeof importReport>;

export interface ImportOptions extends ImportQuery {
  /** For a file from someone who does not speak for the clinic: its records count as their word. */
  sentBy?: 'subject' | 'caregiver';
  /** Its sender's, if restricted: no other restricted caller may read its report. */
  clearance?: Clearance;
}
