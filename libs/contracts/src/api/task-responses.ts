// Tasks that learn from verified cases: what the routes answer.
import { z } from 'zod';
import { MODALITIES } from '../model';
import { caseContent } from './tasks';

const instant = z.iso.datetime();
const strings = z.array(z.string());

export const referenceTable = z.object({
  name: z.string(),
  version: z.int(),
  columns: strings,
  rows: z.int(),
  bytes: z.int(),
  updatedAt: instant,
});

export const task = z.object({
  id: z.string(),
  title: z.string(),
  modality: z.enum(MODALITIES),
  labels: strings.optional(),
  references: strings,
  cases: z.int(),
  verified: z.int(),
  revision: z.int().optional().describe('Of the procedure in use. Without one, answers rest on similar cases alone.'),
  dueAt: instant.optional().describe('When the procedure is next revised by itself.'),
});

const lookup = z.object({
  table: z.string(),
  from: z.string(),
  to: z.string(),
  keys: strings,
  values: strings,
  rowCount: z.int(),
  rows: z.array(z.object({ row: z.int(), cells: z.record(z.string(), z.string()) })),
});

export const caseEvidence = z.object({
  basis: z.string().describe('What the answer rests on; `none` when there is no answer.'),
  reason: z.string().optional(),
  cases: z.int().describe('How many verified cases there were.'),
  revision: z.int().optional().describe('Of the procedure that answered.'),
  encoders: strings.optional(),
  probabilities: z.array(z.object({ outcome: z.string(), probability: z.number() })).optional(),
  features: z
    .array(z.object({ name: z.string(), value: z.union([z.number(), z.string()]).optional(), weight: z.number() }))
    .optional(),
  lookups: z.array(lookup).optional(),
  similar: z.array(z.object({ id: z.string(), outcome: z.string(), similarity: z.number() })),
});

export const caseAnswer = z.object({
  answer: z.string().nullable().describe('Null when nothing supports an answer.'),
  confidence: z.number(),
  evidence: caseEvidence,
});

export const caseVerdict = z.object({
  outcome: z.string(),
  verifiedAt: instant,
  earlierOutcomes: z.array(z.object({ outcome: z.string(), verifiedAt: instant })).optional(),
});

export const taskCase = z.object({
  id: z.string(),
  status: z
    .enum(['pending', 'refused', 'answered', 'verified', 'withheld'])
    .describe("`withheld`: the subject's consent hides the rest."),
  detail: z.string().optional().describe('Why it was refused.'),
  subject: z.string().optional(),
  memoryId: z.uuid().optional().describe("Its episode among the subject's memories."),
  receivedAt: instant.optional(),
  ...caseAnswer.partial().shape,
  notice: z.string().optional().describe('Says that the answer is research output, and not a diagnosis.'),
  ...caseVerdict.partial().shape,
  content: caseContent.extend({ outcome: z.string().optional() }).optional().describe('As it was sent.'),
});

const score = z.object({ accuracy: z.number(), logLoss: z.number().optional() });
const learner = z.object({ learner: z.string(), features: strings });
const kind = z.object({ cases: z.int(), lookups: strings, accuracy: z.number(), wordings: strings.optional() });

export const taskRecipe = z.object({
  members: z.array(learner.extend({ weight: z.number() })).optional(),
  temperature: z.number().optional(),
  kinds: z.array(kind).optional().describe('For a task of questions: the look-ups that answer each kind.'),
});

const revision = z.object({
  revision: z.int(),
  recipe: taskRecipe,
  evidence: z
    .object({
      cases: z.int(),
      folds: z.int(),
      chosen: score,
      baseline: score.optional().describe('Always answering the commonest outcome.'),
      previous: score.optional().describe('The recipe that it replaces, on the same folds.'),
      candidates: z.array(learner.extend(score.shape)).optional(),
      answered: z.number().optional().describe('The share of questions on which it did not abstain.'),
    })
    .describe('Cross-validated on verified cases.'),
});

export const taskWindow = z.object({
  id: z.uuid(),
  ranAt: instant,
  cause: z.enum(['request', 'schedule']),
  considered: z.int().describe('How many verified cases it learned from.'),
  log: z.array(z.object({ action: z.enum(['revised', 'kept', 'failed']), reason: z.string() })),
  ...revision.partial().shape,
});

export const taskProcedure = z.object({
  layer: z.literal('L3'),
  status: z
    .enum(['none', 'current', 'relearning'])
    .describe(
      '`relearning`: what was learned has been destroyed, after an erasure, a correction or a change of consent.',
    ),
  revision: z.int().optional(),
  recipe: taskRecipe.optional(),
  revisions: z.array(taskWindow).describe('The last hundred, newest first.'),
});

export const taskReport = z.object({
  scored: z.int().describe('The cases that were answered before their outcome was known. All else counts these.'),
  abstained: z.int(),
  accuracy: z.number().optional(),
  macroF1: z.number().optional(),
  meanConfidence: z.number().optional(),
  curve: z.array(
    z.object({
      scored: z.int().describe('How many had been scored by this point.'),
      cases: z.int().describe('How many verified cases the last of them had to go on.'),
      accuracy: z.number().describe('Since the point before.'),
      cumulative: z.number(),
    }),
  ),
  confusion: z.object({
    labels: strings,
    rows: z
      .array(
        z.object({ outcome: z.string().nullable(), answers: z.array(z.int()), other: z.int(), abstained: z.int() }),
      )
      .describe('For each outcome, how often each label was the answer. Null stands for all the unlisted outcomes.'),
  }),
  notice: z.string(),
});

export type ReferenceTable = z.infer<typeof referenceTable>;
export type Task = z.infer<typeof task>;
export type CaseAnswer = z.infer<typeof caseAnswer>;
export type CaseVerdict = z.infer<typeof caseVerdict>;
export type TaskCase = z.infer<typeof taskCase>;
export type TaskRecipe = z.infer<typeof taskRecipe>;
export type TaskRevision = z.infer<typeof revision>;
export type TaskWindow = z.infer<typeof taskWindow>;
export type TaskProcedure = z.infer<typeof taskProcedure>;
export type TaskReport = z.infer<typeof taskReport>;
