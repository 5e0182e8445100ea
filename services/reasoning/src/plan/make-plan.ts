import type { Lexicon, RuleBook } from '@carethread/clinical';
import type { Plan, ReadSeries, Recall, RecallRequest, Subject, Utterance } from '@carethread/contracts';
import type { KnowledgeIndex } from '@carethread/knowledge';
import type { MemorySet } from '@carethread/memory';
import { draftOrderOf, standingOf } from '../disclosure';
import { triage } from '../red-flags';
import { constraintsAt } from './constraints';
import { isCourtesy } from './question/question';
import { planRequests } from './requests';
import { rankOf } from '@carethread/contracts';

export interface PlanRequest {
  subject: Subject;
  utterance: Utterance;
  /** The words before redaction, for red flags alone. Never store or echo them. */
  unredacted?: string;
  remember: boolean;
  budgetChars: number;
  memories: MemorySet;
  /** For a restricted caller: all of them, for red flags alone. */
  wholeMemories?: MemorySet;
  lexicon: Lexicon;
  series: ReadSeries;
  rules?: RuleBook;
  knowledge?: KnowledgeIndex;
  recall: (request: RecallRequest) => Promise<Recall>;
}

/** What is withheld, such as a pregnancy, still raises the urgency, and the reply does not say what did. */
function triageWithin(request: PlanRequest): ReturnType<typeof triage> {
  const shown = triage(request);
  const whole = request.wholeMemories && triage({ ...request, memories: request.wholeMemories });
  if (!whole || rankOf(whole.urgency) <= rankOf(shown.urgency)) return shown;
  return { urgency: whole.urgency, alarm: whole.alarm && { ...whole.alarm, concerns: ['withheld'], rules: [] } };
}

export async function makePlan(request: PlanRequest): Promise<{ plan: Plan; context: Recall }> {
  const { utterance, budgetChars } = request;
  const { text, occurredAt: at, tasks, entities, confidence } = utterance;
  const triaged = triageWithin(request);
  const standing = request.subject.kind === 'person' ? standingOf(utterance, request.memories) : undefined;
  if (standing?.closed) {
    return {
      plan: { ...triaged, ...standing, steps: [], constraints: [] },
      context: { text: '', items: [], verdicts: [] },
    };
  }
  const draft = standing && draftOrderOf(utterance, request.memories, request.lexicon);
  const context = await request.recall({ query: text, at, tasks, entities, confidence, budgetChars });
  const plan: Plan = {
    ...triaged,
    ...(draft && { draft }),
    ...(draft || utterance.speaker.role === 'assistant' ? { steps: [] } : await planRequests(request)),
    constraints: constraintsAt(request.memories, at),
    ...(isCourtesy(text) && { courtesy: true }),
  };
  return { plan, context };
}
