import { Guesser } from './guess';
import { learnKind } from './learn-kind';
import { describeChain, distinct, evidenceOf, follow, type HopEvidence } from './lookups/chain';
import { render } from './lookups/form';
import type { Kind, LookupProcedure, VerifiedQuestion } from './procedure';
import { isKeyIn, type Reference } from './tables/reference';
import { rounded } from './tally';
import { type Known, knownOf, lessonsOf, type Member, membersOf } from './verified';
import { readingsOf } from './wording/rewording';
import { bestTemplate, findTemplates, keyIn, sizeOf } from './wording/templates';
import { canonical, keyOf, type Wording, wordingOf } from './wording/text';

export interface QuestionAnswer {
  /** Null when there is no support for any. */
  answer: string | null;
  confidence: number;
  basis: 'verified' | 'lookup' | 'nearest' | 'commonest' | 'none';
  reason: string;
  hops: HopEvidence[];
  similar: { id: string; outcome: string; similarity: number }[];
}

const SHOWN_CASES = 5;
const NEIGHBOURS = 100;
/** Two readings of a question that are closer than this cannot be told apart. */
const CLEAR_LEAD = 0.1;

export function answerQuestion(
  procedure: LookupProcedure | undefined,
  cases: readonly VerifiedQuestion[],
  references: readonly Reference[],
  question: string,
): QuestionAnswer {
  const wording = wordingOf(question);
  const before = verifiedBefore(cases, wording);
  if (before) return before;

  const kinds = procedure?.kinds ?? [];
  const templates = kinds.flatMap((kind) => kind.templates);
  const template = bestTemplate(templates, wording);
  const kind = template && kinds.find((each) => each.templates.includes(template));
  if (!kind) {
    return (
      reworded(kinds, references, wording, true) ??
      fromCasesAlone(lessonsOf(cases), wording) ??
      abstention('No verified case supports an answer to this kind of question.')
    );
  }
  const key = keyIn(template, wording)!;
  return (
    lookUp(kind, references, key) ??
    // The gap may hold more than the key. A short template fits by chance, so there the rest may say anything.
    reworded(kinds, references, wording, kind.rules.length === 0 && sizeOf(template) < 4) ??
    guessed(kind, kind.guess ? membersOf(kind.templates, templates, lessonsOf(cases)) : [], key) ??
    abstention(
      kind.rules.length > 0
        ? 'The look-ups for this kind of question find no answer, and verified cases support no guess.'
        : 'No look-up answers this kind of question, and verified cases support no guess.',
    )
  );
}

/** The latest outcome, since a later one is a correction. */
function verifiedBefore(cases: readonly VerifiedQuestion[], { text }: Wording): QuestionAnswer | undefined {
  const identity = keyOf(text);
  const alike = cases.map(knownOf).filter((known) => known.identity === identity);
  const asTyped = alike.filter(({ wording }) => wording.text === text);
  const same = asTyped.length > 0 ? asTyped : alike;
  const answer = same.at(-1)?.outcome;
  if (answer === undefined) return undefined;
  const agreeing = same.filter(({ outcome }) => canonical(outcome) === canonical(answer)).length;
  return {
    answer,
    confidence: rounded(agreeing / (same.length + 0.05)),
    basis: 'verified',
    reason: 'The same question was verified before.',
    hops: [],
    similar: same
      .slice(-SHOWN_CASES)
      .reverse()
      .map(({ id, outcome }) => ({ id, outcome, similarity: 1 })),
  };
}

function lookUp({ rules }: Kind, references: readonly Reference[], key: string): QuestionAnswer | undefined {
  for (const { chain, form, confidence } of rules) {
    const legs = follow(chain, references, key) ?? [];
    const values = legs.at(-1)?.values ?? [];
    const answer = render(form, values);
    if (answer === undefined) continue;
    return {
      answer,
      confidence: distinct(values).length > 1 ? confidence.several : confidence.one,
      basis: 'lookup',
      reason: `Looked up in ${describeChain(chain)}.`,
      hops: legs.map(evidenceOf),
      similar: [],
    };
  }
  return undefined;
}

function reworded(
  kinds: Kind[],
  references: readonly Reference[],
  wording: Wording,
  maySayMore: boolean,
): QuestionAnswer | undefined {
  if (kinds.every(({ rules }) => rules.length === 0)) return undefined;
  const readings = readingsOf(wording, kinds, (text) => isKeyIn(references, text)).filter(
    ({ saysMore }) => maySayMore || !saysMore,
  );
  // A kind that fits clearly worse is another question, even if only that kind has an answer.
  const [best, ...rivals] = readings
    .filter(({ likeness }) => likeness > readings[0]!.likeness - CLEAR_LEAD)
    .flatMap((reading) => {
      const found = lookUp(reading.kind, references, reading.key);
      return found ? [{ ...reading, found }] : [];
    });
  if (!best || rivals.some(({ found }) => found.answer !== best.found.answer)) return undefined;
  return {
    ...best.found,
    confidence: rounded(best.found.confidence * best.likeness),
    // The wording is not quoted: it may be one subject's own words, and this outlives their case.
    reason: `Read as a rewording of a verified question. ${best.found.reason}`,
  };
}

function guessed({ guess }: Pick<Kind, 'guess'>, members: Member[], key: string): QuestionAnswer | undefined {
  if (!guess) return undefined;
  const guesser = new Guesser([...members, { key, outcome: '' }]);
  const answer = guesser.answer(guess, members.length, [...members.keys()]);
  if (answer === undefined) return undefined;
  const similarities = guesser.similaritiesTo(members.length);
  const source = guess.method === 'nearest' ? 'the verified cases most like it' : 'the commonest outcome of such cases';
  return {
    answer,
    confidence: guess.confidence,
    basis: guess.method,
    reason: `No table row gives an answer. This is a guess from ${source}, which was right in about ${Math.round(guess.confidence * 100)}% of held-out cases.`,
    hops: [],
    similar: members
      .map(({ id, outcome }, at) => ({ id, outcome, similarity: rounded(Math.max(0, similarities[at]!)) }))
      .filter(({ outcome }) => canonical(outcome) === canonical(answer))
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, SHOWN_CASES),
  };
}

/** Before the first revision, or for a wording that is newer than the last: the kind is found among the cases that start or end alike. */
function fromCasesAlone(lessons: Known[], wording: Wording): QuestionAnswer | undefined {
  const neighbours = lessons
    .map((known) => ({ known, shared: sharedAtEnds(known.wording.tokens, wording.tokens) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => a.shared - b.shared)
    .slice(-NEIGHBOURS)
    .map(({ known }) => known);
  const templates = findTemplates(
    neighbours.map((known) => known.wording),
    () => false,
  );
  const template = bestTemplate(templates, wording);
  if (!template || sizeOf(template) === 0) return undefined;
  const members = membersOf([template], templates, neighbours);
  return guessed(learnKind(members, []), members, keyIn(template, wording)!);
}

function sharedAtEnds(a: string[], b: string[]): number {
  const most = Math.min(a.length, b.length);
  let [left, right] = [0, 0];
  while (left < most && a[left] === b[left]) left++;
  while (left + right < most && a.at(-1 - right) === b.at(-1 - right)) right++;
  return left + right;
}

const abstention = (reason: string): QuestionAnswer => ({
  answer: null,
  confidence: 0,
  basis: 'none',
  reason,
  hops: [],
  similar: [],
});
