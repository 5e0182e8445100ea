// What the routes answer. These feed the OpenAPI document, and the end-to-end tests parse real answers with them.
import { z } from 'zod';
import { erasureReceipt } from './erasure';
import { MODEL_FAULT_CAUSES, PROFILE_SECTIONS, SENSITIVITY_LABELS, URGENCIES } from '../model';

const instant = z.iso.datetime();
const ids = z.array(z.string());
const layer = z.enum(['L2', 'L3', 'L4']);
const quantity = z.object({ value: z.number(), unit: z.string() });
const warnings = z.array(z.string()).optional();
const origin = {
  space: z.string().optional().describe("Absent for the subject's own memory."),
  writer: z.string().optional(),
};

export const page = (item: z.ZodType) =>
  z.object({ total: z.int(), items: z.array(item), next: z.string().optional() });

export const problem = z.object({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() });

export const subject = z.looseObject({
  id: z.string(),
  kind: z.enum(['person', 'agent']),
  timeZone: z.string(),
  locale: z.string(),
});

export const memory = z.looseObject({
  id: z.uuid(),
  layer,
  text: z.string(),
  reasoning: z.string(),
  authority: z.string(),
  trust: z.number(),
  decay: z.looseObject({ type: z.string() }),
  status: z.string(),
  validFrom: instant,
  validTo: instant.nullable(),
  recordedAt: instant,
  revision: z.int(),
  sourceIds: ids,
  labels: z.array(z.enum(SENSITIVITY_LABELS)).optional(),
});

export const profile = z.looseObject({
  ...Object.fromEntries(PROFILE_SECTIONS.map((section) => [section, z.array(memory)])),
  allergyStatus: z.enum(['unknown', 'none-known', 'listed']),
  restricted: z.literal(true).optional().describe('The caller may not see every label, so a list may be incomplete.'),
  conflicts: z.array(memory).optional().describe('Drugs on which a record and the subject disagree.'),
});

export const recall = z.object({
  id: z.uuid(),
  text: z.string(),
  items: z.array(
    z.object({
      id: z.string(),
      layer,
      text: z.string(),
      sourceIds: ids,
      score: z.number(),
      why: z.string(),
      ...origin,
    }),
  ),
  intentions: z.array(z.looseObject({ id: z.uuid(), text: z.string(), nextAt: instant.optional() })).optional(),
});

export const recallAudit = z.object({
  id: z.uuid(),
  at: instant,
  recordedAt: instant,
  query: z.string().optional(),
  verdicts: z.array(
    z.looseObject({
      id: z.string(),
      admitted: z.boolean(),
      score: z.number(),
      signals: z.record(z.string(), z.number()),
      why: z.string(),
      ...origin,
    }),
  ),
});

const induction = z.array(
  z.looseObject({
    decision: z.enum(['profile', 'procedure', 'episode', 'exclude']),
    reason: z.string(),
    memoryId: z.string().optional(),
  }),
);

export const notification = z.looseObject({
  id: z.uuid(),
  text: z.string(),
  occurredAt: instant,
  firedAt: instant,
  late: z.boolean(),
  basedOn: z.array(z.object({ id: z.string(), text: z.string() })).optional(),
});

export const message = z.object({
  id: z.string(),
  reply: z.looseObject({
    text: z.string(),
    kind: z.enum(['answer', 'unknown', 'refusal', 'acknowledgement']),
    urgency: z.enum(URGENCIES),
    draft: z.object({ audience: z.string(), text: z.string() }).optional(),
    citations: z.array(z.looseObject({ id: z.string(), sourceIds: ids })),
    composedBy: z.enum(['composer', 'model']).optional(),
    fallback: z.object({ cause: z.enum([...MODEL_FAULT_CAUSES, 'screened']), check: z.string().optional() }).optional(),
  }),
  context: recall,
  induction,
  notifications: z.array(notification),
  receipt: erasureReceipt.optional().describe('When the message had something forgotten.'),
  warnings,
});

export const storedMemories = z.object({
  items: z.array(z.object({ id: z.string(), induction: induction.optional() })),
  warnings,
});

export const amended = z.object({ induction, receipt: erasureReceipt.optional() });

export const observation = z.looseObject({
  ...quantity.shape,
  id: z.string(),
  metric: z.string(),
  effectiveAt: instant,
  original: quantity,
});

export const storedObservations = z.object({ accepted: z.int(), duplicates: z.int(), warnings });

export const windowLog = z.looseObject({
  id: z.uuid(),
  at: instant,
  ranAt: instant,
  cause: z.enum(['request', 'schedule', 'dry-run', 'undo']),
  undoes: z.uuid().optional(),
  undoneBy: z.uuid().optional(),
  considered: z.int(),
  log: z.array(
    z.looseObject({
      action: z.string(),
      memoryIds: ids,
      reason: z.string(),
      texts: z.array(z.string().nullable()).optional(),
    }),
  ),
});

export const trigger = z.looseObject({
  id: z.uuid(),
  when: z.record(z.string(), z.unknown()),
  then: z.looseObject({ text: z.string() }),
  once: z.boolean(),
  status: z.string(),
  nextAt: instant.optional(),
});

export const firings = z.object({ total: z.int(), items: z.array(notification), warnings });

export const inputStatus = z.object({
  id: z.uuid(),
  status: z.enum(['queued', 'running', 'settled', 'failed']),
  result: z.unknown().optional().describe('What the write would have answered, once it has settled.'),
  plan: z.unknown().optional().describe('For a message: the plan behind its reply.'),
});

export const subjectExport = z.looseObject({
  format: z.literal('carethread-subject'),
  version: z.literal(1),
  subject,
  memories: z.array(memory.extend({ earlierRevisions: z.array(memory) })),
  observations: z.array(observation),
  triggers: z.array(trigger),
  notifications: z.array(notification),
  consolidations: z.array(windowLog),
  recalls: z.array(recallAudit),
});

export const issuedKey = z.object({ id: z.uuid(), apiKey: z.string() });
