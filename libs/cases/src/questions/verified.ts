import { MOST_CASES } from '../case';
import type { Example } from './guess';
import type { VerifiedQuestion } from './procedure';
import { bestTemplate, keyIn, type Template } from './wording/templates';
import { canonical, keyOf, type Wording, wordingOf } from './wording/text';

/** A kind learns from its newest cases. More would slow a revision, and change little. */
export const MOST_CASES_OF_KIND = 200;

/** A verified case with its question read. */
export interface Known extends VerifiedQuestion {
  wording: Wording;
  /** Equal for questions that differ only in case, width, spacing and closing punctuation. */
  identity: string;
}

export interface Member extends Example {
  id: string;
}

const read = new WeakMap<VerifiedQuestion, Known>();
const members = new WeakMap<Known, Member>();

export function knownOf(verified: VerifiedQuestion): Known {
  const { id, question } = verified;
  const outcome = verified.outcome.trim();
  let known = read.get(verified);
  if (known?.id !== id || known.question !== question || known.outcome !== outcome) {
    known = { id, question, outcome, wording: wordingOf(question), identity: keyOf(question) };
    read.set(verified, known);
  }
  return known;
}

/** Each question once, with its latest outcome: a repeat in another fold would flatter cross-validation. */
export function lessonsOf(cases: readonly VerifiedQuestion[]): Known[] {
  const latest = new Map<string, Known>();
  for (const known of cases.slice(-MOST_CASES).map(knownOf)) {
    latest.delete(known.identity);
    latest.set(known.identity, known);
  }
  return [...latest.values()];
}

/** The newest cases that are asked in one of `own`, out of all the `templates`. Each outcome has one spelling. */
export function membersOf(own: Template[], templates: Template[], lessons: Known[]): Member[] {
  const spellings = new Map<string, string>();
  return lessons
    .flatMap((known) => {
      const template = bestTemplate(own, known.wording);
      return template && template === bestTemplate(templates, known.wording) ? [{ known, template }] : [];
    })
    .slice(-MOST_CASES_OF_KIND)
    .map(({ known, template }) => {
      const key = keyIn(template, known.wording)!;
      const outcome = spellings.get(canonical(known.outcome)) ?? known.outcome;
      spellings.set(canonical(outcome), outcome);
      // The same object again, so that what was computed from it is found again.
      const member = members.get(known);
      if (member?.key === key && member.outcome === outcome) return member;
      return members.set(known, { id: known.id, key, outcome }).get(known)!;
    });
}
