import type { PlanStep } from '@carethread/contracts';
import { PLANNERS } from './planners';
import { knowledgePlanner, type Library } from './planners/knowledge';
import type { Question } from './question/question';

function routesFor(question: Question, library: Library) {
  for (const planner of [knowledgePlanner(library), ...PLANNERS]) {
    const routes = planner(question);
    if (routes) return routes;
  }
  return [];
}

/** These read one part of the record each, so none of them can answer for another. */
const RECORD_TOOLS = ['allergies', 'medications', 'readings', 'profile'];

/** A sentence is taken apart only if it asks for different parts of the record. Otherwise its halves belong together. */
function askedIn(question: Question, library: Library): Question[] {
  const { parts = [] } = question;
  const firsts = parts.map((part) => routesFor(part, library)[0]);
  const kinds = new Set(firsts.map((route) => `${route?.tool} ${route?.input['section']}`));
  return kinds.size > 1 && firsts.every((route) => route && RECORD_TOOLS.includes(route.tool)) ? parts : [question];
}

/** Two questions that lead to the same call share one step. */
export function stepsFor(questions: readonly Question[], library: Library): PlanStep[] {
  const steps = new Map<string, PlanStep>();
  for (const question of questions.flatMap((whole) => askedIn(whole, library))) {
    for (const route of routesFor(question, library)) {
      const key = JSON.stringify([route.tool, route.input]);
      if (!steps.has(key)) steps.set(key, { question: question.text, ...route });
    }
  }
  return [...steps.values()];
}
