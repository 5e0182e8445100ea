import { cuesIn, JOINTS } from './cues';

const MOST_PARTS = 4;

function clausesIn(sentence: string, joint: RegExp): string[] {
  const clauses = sentence.split(joint);
  const isQuestion = (clause: string) => cuesIn(clause).has('asks') || cuesIn(clause).has('enquires');
  return clauses.every(isQuestion) ? clauses : [];
}

/**
 * The questions that one sentence seems to join: clauses ("What do I take, and what was my weight?") or the items of a
 * list ("my allergies and my glucose"). Whether they are really apart is for the planners to tell.
 */
export function partsOf(sentence: string): string[] {
  for (const { clauses, list, items } of JOINTS) {
    const listed = list.exec(sentence)?.groups?.['items']?.split(items) ?? [];
    const parts = [clausesIn(sentence, clauses), listed].find(({ length }) => length > 1 && length <= MOST_PARTS);
    if (parts) return parts;
  }
  return [];
}
