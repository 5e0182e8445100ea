// The work of a task's window, which takes seconds of computing, and so runs in a thread of its own.
import { Reference, reviseLookups, reviseProcedure, sharingUnpacker } from '@carethread/cases';
import type { Recipe } from '@carethread/cases';
import type { TaskBody, TaskRecipe, TaskRevision } from '@carethread/contracts';
import type { Learned, Lessons } from '@carethread/store';

export interface Order {
  task: Pick<TaskBody, 'modality' | 'labels'>;
  cases: Lessons['cases'];
  references: { name: string; text: string }[];
  previous?: TaskRecipe;
}

export interface Result {
  /** For the log, which outlives erasures, and so holds nothing of a case. */
  logged: Omit<TaskRevision, 'revision'>;
  learned: Learned;
}

async function reviseLearners({ task, cases, previous }: Order): Promise<Result | undefined> {
  const unpack = sharingUnpacker();
  const verified = cases.map((one) => ({ ...one, features: unpack(one.features) }));
  const revision = await reviseProcedure(verified, task.labels ?? [], previous as Recipe | undefined);
  if (!revision) return undefined;
  const { recipe, evidence, fitted } = revision;
  return { logged: { recipe, evidence }, learned: { recipe, fitted } };
}

function reviseQuestions({ cases, references }: Order): Result {
  const decoder = new TextDecoder();
  const { procedure, evidence } = reviseLookups(
    cases.map(({ id, outcome, features }) => ({ id, outcome, question: decoder.decode(features) })),
    references.map(({ name, text }) => new Reference(name, text)),
  );
  const { folds, accuracy, answered } = evidence;
  const kinds = evidence.kinds.map(({ wordings, cases, lookups, accuracy }) => ({
    wordings,
    cases,
    lookups,
    accuracy,
  }));
  return {
    logged: {
      recipe: { kinds: kinds.map(({ wordings: _wordings, ...kind }) => kind) },
      evidence: { cases: evidence.cases, folds, chosen: { accuracy }, answered },
    },
    learned: { recipe: { kinds }, fitted: Buffer.from(JSON.stringify(procedure)) },
  };
}

/** Undefined while there are too few cases. */
export const revise = async (order: Order): Promise<Result | undefined> =>
  order.task.modality === 'question' ? reviseQuestions(order) : reviseLearners(order);
