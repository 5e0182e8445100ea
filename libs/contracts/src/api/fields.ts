// The fields that several routes share.
import { Duration, IANAZone } from 'luxon';
import { z } from 'zod';
import { SENSITIVITY_LABELS, SPEAKER_ROLES } from '../model';

export const LIMITS = {
  textChars: 32_000,
  jsonBytes: 16 * 1024 * 1024,
  jsonDepth: 32,
  memoriesPerBatch: 1000,
  observationsPerBatch: 10_000,
  pageItems: 1000,
  budgetChars: 200_000,
} as const;

export const callerId = z
  .string()
  .min(1)
  .max(200)
  .refine((id) => !/[\p{Cc}\p{Cs}]/u.test(id), 'must hold no control characters')
  // OpenAPI's dialect has no Unicode properties, and tools that read the document choke on them.
  .meta({ pattern: '^[^\\x00-\\x1f\\x7f-\\x9f]*$' });

export const text = z
  .string()
  .max(LIMITS.textChars, `is over the limit of ${LIMITS.textChars} characters`)
  .regex(/\S/, 'must not be empty');

const inRange = (value: string) => value >= '1900' && value < '9000';
const OUT_OF_RANGE = 'must be between the years 1900 and 8999';
const AS_STORED = /:\d\d\.\d{3}Z$/;

export const instant = z.iso
  .datetime({ offset: true, error: 'must be an ISO 8601 instant with an offset, such as 2025-03-01T09:00:00Z' })
  .refine(inRange, OUT_OF_RANGE)
  .transform((value) => (AS_STORED.test(value) ? value : new Date(value).toISOString()));

/** A bare date means that day on the subject's clock. */
export const instantOrDate = z.union([instant, z.iso.date().refine(inRange, OUT_OF_RANGE)], {
  error: 'must be a date (2025-03-01) or an ISO 8601 instant with an offset; in a URL, write + as %2B',
});

const CENTURY_MS = Duration.fromObject({ years: 100 }).toMillis();

export function isDuration(value: string): boolean {
  const parsed = Duration.fromISO(value);
  return parsed.isValid && parsed.toMillis() > 0 && parsed.toMillis() <= CENTURY_MS;
}

export const duration = z
  .string()
  .max(40)
  .refine(isDuration, 'must be an ISO 8601 duration of at most 100 years, such as P7D');

export const timeZone = z
  .string()
  .max(64)
  .refine((name) => IANAZone.isValidZone(name), {
    error: ({ input }) => `unknown time zone ${JSON.stringify(input)}: use an IANA name such as Europe/London`,
  });

export const speaker = z.strictObject({ role: z.enum(SPEAKER_ROLES), name: callerId.optional() });

export const labels = z.array(z.enum(SENSITIVITY_LABELS)).max(SENSITIVITY_LABELS.length);

export const fraction = z.number().min(0).max(1);

export const budgetChars = z.int().min(1).max(LIMITS.budgetChars).default(4000);

export const backfill = z.boolean().default(false).describe('Builds memory and notifies nobody.');

/** The situation of a write or a recall. */
export const situation = {
  task: z
    .union([callerId, z.array(callerId).max(20)], { error: 'must be an id, or a stack of up to 20 ids' })
    .optional()
    .describe('An id, or a stack of ids with the outermost first.'),
  entities: z.array(callerId).max(100).default([]),
  confidence: fraction.optional(),
};

export const taskStackOf = (task: string | string[] | undefined): string[] => [task ?? []].flat();

export const pageQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(LIMITS.pageItems).default(100),
  cursor: z
    .string()
    .regex(/^\d{1,12}$/, 'must be the `next` of an earlier page')
    .optional(),
});

export type PageQuery = z.infer<typeof pageQuery>;

export interface Page<T> {
  total: number;
  items: T[];
  next?: string;
}

export const offsetOf = ({ cursor }: PageQuery): number => Number(cursor ?? 0);

/** Wraps the items of one page. */
export function pageWith<T>(items: T[], total: number, query: PageQuery): Page<T> {
  const end = offsetOf(query) + items.length;
  return { total, items, ...(items.length > 0 && end < total && { next: String(end) }) };
}

/** Cuts one page from a whole list. */
export const pageFrom = <T>(all: T[], query: PageQuery): Page<T> =>
  pageWith(all.slice(offsetOf(query), offsetOf(query) + query.limit), all.length, query);
