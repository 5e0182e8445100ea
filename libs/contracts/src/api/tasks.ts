// Tasks that learn from verified cases: what the routes take.
import { z } from 'zod';
import { MODALITIES } from '../model';
import type { Modality } from '../model';
import * as field from './fields';

export const TASK_LIMITS = { labels: 200, references: 20, outcomeChars: 2000, sequenceChars: 100_000 } as const;

const SHOWN_LABELS = 12;

export const caseOutcome = z
  .union([z.string(), z.number()], 'must be text or a number')
  .transform(String)
  .pipe(z.string().max(TASK_LIMITS.outcomeChars).regex(/\S/, 'must not be empty'));

const distinct = (items: string[]) => new Set(items).size === items.length;

export const taskBody = z
  .strictObject({
    title: z.string().max(200).regex(/\S/, 'must not be empty'),
    modality: z.enum(MODALITIES),
    labels: z
      .array(caseOutcome)
      .min(2)
      .max(TASK_LIMITS.labels)
      .refine(distinct, 'must all differ')
      .optional()
      .describe('The outcomes that a case may have. Without them, any text may be one.'),
    references: z
      .array(field.callerId)
      .max(TASK_LIMITS.references)
      .refine(distinct, 'must all differ')
      .default([])
      .describe('The reference tables that questions are looked up in.'),
  })
  .refine(({ modality, references }) => modality === 'question' || references.length === 0, {
    path: ['references'],
    error: 'only a task of questions looks anything up',
  });

const fieldValue = z.union(
  [z.string(), z.number(), z.boolean(), z.null()],
  'must be text, a number, true, false or null',
);

/** A case as it was sent, less what names it. */
export const caseContent = z.strictObject({
  fields: z.record(z.string(), fieldValue).optional(),
  sequence: z.string().min(1).max(TASK_LIMITS.sequenceChars).optional(),
  question: field.text.optional(),
  file: z.strictObject({ name: field.callerId, base64: z.base64('must be base64, on one line').min(1) }).optional(),
  outcome: caseOutcome.optional().describe('With it, the case is verified: it is learned from, and not answered.'),
});

export const caseBody = caseContent.extend({
  id: field.callerId.refine((id) => id !== '.' && id !== '..', 'must not be "." or "..", which no URL can name'),
  subject: field.callerId.optional().describe("Whom it is about. It then joins that subject's history."),
  backfill: field.backfill.describe('Changes nothing, as a case notifies nobody.'),
});

export const outcomeOfCaseBody = z.strictObject({ outcome: caseOutcome });

export const taskConsolidationBody = z.strictObject({}).optional();

export const casesQuery = field.pageQuery.extend({ status: z.enum(['answered', 'verified']).optional() });

export type TaskBody = z.infer<typeof taskBody>;
export type CaseContent = z.infer<typeof caseContent>;
export type CaseBody = z.infer<typeof caseBody>;
export type CasesQuery = z.infer<typeof casesQuery>;

const EVIDENCE = ['fields', 'sequence', 'question', 'file'] as const;

type Part = (typeof EVIDENCE)[number];

/** A case needs one of `needs`, and may have `beside` too. */
const PARTS: Record<Modality, { needs: Part[]; beside?: Part }> = {
  table: { needs: ['fields'] },
  timeseries: { needs: ['file'], beside: 'fields' },
  sequence: { needs: ['sequence', 'file'], beside: 'fields' },
  image: { needs: ['file'], beside: 'fields' },
  volume: { needs: ['file'], beside: 'fields' },
  question: { needs: ['question'] },
};

/** Why the task cannot have this outcome, if it cannot. */
export function unknownLabelOf({ labels }: TaskBody, outcome: string | undefined): string | undefined {
  if (outcome === undefined || !labels || labels.includes(outcome)) return undefined;
  const shown = labels.slice(0, SHOWN_LABELS).map((label) => JSON.stringify(label));
  const known = [...shown, ...(labels.length > SHOWN_LABELS ? ['…'] : [])].join(', ');
  return `outcome: ${JSON.stringify(outcome.slice(0, 100))} is not one of the task's labels: ${known}`;
}

/** Why the case is not one of this task's, as far as that shows without reading its file. */
export function misfitOf(task: TaskBody, content: CaseContent): string | undefined {
  const { needs, beside } = PARTS[task.modality];
  const given = EVIDENCE.filter((part) => content[part] !== undefined);
  const whose = `a task whose modality is ${task.modality}`;
  if (!needs.some((part) => given.includes(part))) return `${needs.join(' or ')}: is missing, and ${whose} needs it`;
  const stray = given.find((part) => part !== beside && !needs.includes(part));
  if (stray) return `${stray}: ${whose} takes only ${needs.join(' or ')}${beside ? `, and ${beside}` : ''}`;
  return unknownLabelOf(task, content.outcome);
}
