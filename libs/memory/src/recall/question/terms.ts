import type { ConceptKind, Lexicon, Mention } from '@carethread/clinical';
import { conceptTerm, kindTerm, phrasesOf, relatedTerm } from '../catalogue/entry';
import { TUNING } from '../tuning';
import { isHan, spellingOf, tokenise } from '../words/tokenise';
import { WORDING, type Cue } from '../words/wording';

/** One thing that a question asks for. A memory is credited with the best way in which it says it. */
export interface Want {
  kind: 'word' | 'phrase' | 'concept';
  term: string;
  weight: number;
  /** Other terms that stand for it, each at a share of its worth. */
  standIns: { term: string; share: number }[];
}

const LIGHT = new Set([...WORDING.en.light, ...WORDING.zh.light].flatMap(spellingOf));

const WORKADAY = new Set([...WORDING.en.workaday, ...WORDING.zh.workaday].flatMap(spellingOf));

const SYNONYMS = new Map<string, Set<string>>();
for (const group of [...WORDING.en.synonyms, ...WORDING.zh.synonyms]) {
  const terms = group.map(spellingOf).flatMap((spelling) => (spelling.length === 1 ? spelling : []));
  for (const term of group.flatMap(spellingOf)) SYNONYMS.set(term, new Set([...(SYNONYMS.get(term) ?? []), ...terms]));
}

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

export const isLight = (term: string): boolean => LIGHT.has(term);

const synonymsOf = (term: string): string[] => [...(SYNONYMS.get(term) ?? [])].filter((other) => other !== term);

const segmentsOf = (text: string): string[] =>
  [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);

/** "What is holding it up?" could be asked in any task, and so is about the current one. */
export function namesNoTopic(text: string, cues: ReadonlySet<Cue>): boolean {
  const words = segmentsOf(text).flatMap(spellingOf);
  const asks = cues.has('pointing') || words.some((word) => WORKADAY.has(word));
  return asks && words.every((word) => WORKADAY.has(word) || isLight(word));
}

/** Whether nothing but the frame of a question is left, as in "what happened?". */
export const isAllFrame = (text: string): boolean => segmentsOf(text).flatMap(spellingOf).every(isLight);

export function wordWants(text: string, mentions: readonly Mention[], withSynonyms: boolean): Want[] {
  const { terms } = TUNING;
  const tokens = tokenise(text);
  const named = new Set(mentions.filter(({ ambiguous }) => !ambiguous).flatMap(({ said }) => tokenise(said)));
  const segments = tokens.some(isHan) ? new Set(segmentsOf(text).flatMap(spellingOf)) : undefined;

  const weightOf = (term: string): number => {
    let weight = isLight(term) ? terms.light : 1;
    if (named.has(term)) weight *= terms.named;
    if (!isHan(term)) return weight;
    if (term.length === 1) return weight * (segments?.has(term) ? terms.straddle : terms.character);
    return segments?.has(term) || SYNONYMS.has(term) ? weight : weight * terms.straddle;
  };
  return [
    ...[...new Set(tokens)].map((term): Want => {
      const standIns = withSynonyms ? synonymsOf(term).map((other) => ({ term: other, share: terms.synonym })) : [];
      return { kind: 'word', term, weight: weightOf(term), standIns };
    }),
    ...[...new Set(phrasesOf(tokens))].map((term): Want => ({
      kind: 'phrase',
      term,
      weight: terms.phrase,
      standIns: [],
    })),
  ];
}

export function conceptWants(mentions: readonly Mention[], lexicon: Lexicon): Want[] {
  const { terms } = TUNING;
  const wants = new Map<string, Want>();
  for (const { concept, start, ambiguous } of mentions) {
    const senses = new Set(mentions.filter((other) => other.start === start).map((other) => other.concept.id)).size;
    const standIns = [
      { term: relatedTerm(concept.id), share: terms.related },
      ...[...concept.related, ...concept.broader].map((id) => ({ term: conceptTerm(id), share: terms.related / 2 })),
    ];
    const weight = (terms.concept / senses) * (ambiguous ? terms.named : 1);
    // A combination is asked about for each of its ingredients.
    const ingredients = concept.kind === 'drug' ? concept.broader.filter((id) => lexicon.get(id, 'drug')) : [];
    for (const id of ingredients) {
      if (!wants.has(id)) wants.set(id, { kind: 'concept', term: conceptTerm(id), weight, standIns: [] });
    }
    wants.set(concept.id, { kind: 'concept', term: conceptTerm(concept.id), weight, standIns });
  }
  return [...wants.values()];
}

const KINDS_ASKED: [Cue[], ConceptKind][] = [
  [['medications', 'remedy'], 'drug'],
  [['conditions', 'ailing'], 'condition'],
  [['ailing'], 'symptom'],
];

/** "What did they prescribe?" is answered by a turn that names a drug, whichever drug it is. */
export function kindWants(cues: ReadonlySet<Cue>, mentions: readonly Mention[]): Want[] {
  return KINDS_ASKED.filter(([asking]) => asking.some((cue) => cues.has(cue)))
    .filter(([, kind]) => !mentions.some(({ concept, ambiguous }) => concept.kind === kind && !ambiguous))
    .map(([, kind]) => ({ kind: 'word', term: kindTerm(kind), weight: TUNING.terms.kind, standIns: [] }));
}
