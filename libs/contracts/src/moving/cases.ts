import { z } from 'zod';
import { callerId } from '../api/fields';
import { caseAnswer, caseEvidence, caseVerdict } from '../api/task-responses';
import { caseContent, TASK_LIMITS } from '../api/tasks';
import { instant, uuid } from './values';

const outcome = z.string().min(1).max(TASK_LIMITS.outcomeChars);

/** A case that names the subject. The similar cases behind its answer are other people's, and stay behind. */
export const exportedCase = z.object({
  memoryId: uuid,
  task: callerId,
  id: callerId,
  receivedAt: instant,
  content: caseContent.extend({ outcome: outcome.optional() }),
  answer: caseAnswer.extend({ evidence: caseEvidence.omit({ similar: true }) }).optional(),
  verdict: caseVerdict.extend({ outcome }).optional(),
});

export type ExportedCase = z.infer<typeof exportedCase>;
