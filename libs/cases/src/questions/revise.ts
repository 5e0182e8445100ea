import { FOLDS, type Learned, learnKind } from './learn-kind';
import { describeChain } from './lookups/chain';
import { describeForm } from './lookups/form';
import type { LookupEvidence, LookupProcedure, VerifiedQuestion } from './procedure';
import { isKeyIn, type Reference } from './tables/reference';
import { groupBy, rounded } from './tally';
import { lessonsOf, type Member, membersOf, MOST_CASES_OF_KIND } from './verified';
import { bestTemplate, describeTemplate, findTemplates, type Template } from './wording/templates';

const MOST_TEMPLATES = 200;
/** Trying a merge means learning the kind again, so a revision tries a bounded number. */
const MERGES_TRIED = { ofWording: 3, inAll: 40 };

interface Draft {
  templates: Template[];
  members: Member[];
  learned: Learned;
}

/** The result depends on the cases and tables alone, so a revision after an erasure keeps nothing of the erased. */
export function reviseLookups(
  cases: readonly VerifiedQuestion[],
  references: readonly Reference[],
): { procedure: LookupProcedure; evidence: LookupEvidence } {
  const lessons = lessonsOf(cases);
  const found = findTemplates(
    lessons.map(({ wording }) => wording),
    (text) => isKeyIn(references, text),
  );
  const groups = [...groupBy(lessons, ({ wording }) => bestTemplate(found, wording))]
    .flatMap(([template, own]) => (template ? [{ template, own }] : []))
    .sort((a, b) => b.own.length - a.own.length)
    .slice(0, MOST_TEMPLATES);

  const drafts: Draft[] = [];
  let merges = 0;
  for (const { template, own } of groups) {
    const members = membersOf([template], [template], own);
    const draft = { templates: [template], members, learned: learnKind(members, references) };
    const kin = drafts.filter((other) => mayBeOneKind(other, draft)).slice(0, MERGES_TRIED.ofWording);
    if (!kin.some((other) => merges++ < MERGES_TRIED.inAll && absorb(other, draft, references))) drafts.push(draft);
  }
  const kinds = drafts.map(({ templates, learned: { rules, guess } }) => ({
    templates,
    rules,
    ...(guess && { guess }),
  }));
  return { procedure: { kinds }, evidence: evidenceOf(drafts) };
}

/** Two wordings are answered by the same look-up, or by none and with the same outcomes for keys of the same length. */
function mayBeOneKind(a: Draft, b: Draft): boolean {
  if (a.learned.rules.length + b.learned.rules.length > 0) {
    const chainsOf = ({ learned }: Draft) => learned.rules.map(({ chain }) => describeChain(chain));
    return chainsOf(a).some((chain) => chainsOf(b).includes(chain));
  }
  const outcomes = new Set(a.members.map(({ outcome }) => outcome));
  const lengthOf = ({ members }: Draft) => members.reduce((sum, { key }) => sum + key.length, 0) / members.length;
  return (
    b.members.length >= FOLDS &&
    b.members.filter(({ outcome }) => outcomes.has(outcome)).length >= b.members.length * 0.7 &&
    Math.abs(Math.log(lengthOf(a) / lengthOf(b))) < 0.4
  );
}

/** Wordings of one kind learn better together. They stay apart if one loses by it, as when they share only a column. */
function absorb(kind: Draft, other: Draft, references: readonly Reference[]): boolean {
  const outcomes = new Map(kind.members.map(({ key, outcome }) => [key, outcome]));
  if (other.members.some(({ key, outcome }) => (outcomes.get(key) ?? outcome) !== outcome)) return false;
  const added = other.members.filter(({ key }) => !outcomes.has(key));
  const members = [...kind.members, ...added];
  if (members.length > MOST_CASES_OF_KIND) return false;
  const learned = learnKind(members, references);
  const apart = kind.learned.right + (other.learned.right * added.length) / other.members.length;
  const noise = Math.min(Math.sqrt(apart), other.learned.right / 4);
  const answersAlike = [kind, other].every(({ learned: own }) => formOf(own) === formOf(learned));
  if (!answersAlike || learned.right < apart - noise) return false;
  Object.assign(kind, { templates: [...kind.templates, ...other.templates], members, learned });
  return true;
}

function formOf({ rules: [rule] }: Learned): string | undefined {
  const form = rule?.form;
  return form?.type === 'copy' ? `${form.prefix}\t${form.suffix}\t${form.pick === 'count'}` : form?.type;
}

function evidenceOf(drafts: Draft[]): LookupEvidence {
  const total = (figure: 'cases' | 'right' | 'answered') =>
    drafts.reduce((sum, { learned }) => sum + learned[figure], 0);
  const cases = total('cases');
  return {
    cases,
    folds: FOLDS,
    accuracy: rounded(total('right') / Math.max(1, cases)),
    answered: rounded(total('answered') / Math.max(1, cases)),
    kinds: drafts.map(({ templates, learned }) => ({
      wordings: templates.map(describeTemplate),
      cases: learned.cases,
      lookups: learned.rules.map(({ chain, form }) => `${describeChain(chain)}; ${describeForm(form)}`),
      ...(learned.guess && { guess: learned.guess.method }),
      accuracy: rounded(learned.right / learned.cases),
    })),
  };
}
