import type { Concept, ConceptKind, Lexicon } from '@carethread/clinical';
import type { Episode, Fact } from '@carethread/contracts';
import { holdsAt } from '../../lifetime';
import type { Catalogue } from '../catalogue/catalogue';
import { compareEntries, conceptTerm, kindTerm, type Entry } from '../catalogue/entry';
import type { Question } from '../question/question';
import { TUNING } from '../tuning';
import { hasCue } from '../words/cues';
import { clausesOf } from '../words/sentences';
import { spellingOf } from '../words/tokenise';
import { WORDING } from '../words/wording';
import { standingOf } from './standing';

/** What the person may be about to do. */
interface Exposure {
  drug: boolean;
  food: boolean;
  advice: boolean;
}

/**
 * The facts that could make an answer unsafe, gravest first. They are chosen by what the question is about and not by
 * likeness: nothing in "how many of these can I have?" resembles the anticoagulant that decides it.
 */
export function safetyFacts(question: Question, catalogue: Catalogue): Entry[] {
  const exposure = exposureOf(question, catalogue.lexicon);
  const named = question.mentions.flatMap(({ concept }) =>
    isSubstance(concept) ? [concept.id, ...concept.broader] : [],
  );
  const holding = (['allergies', 'medications', 'conditions', 'constraints'] as const)
    .flatMap((section) => catalogue.shelf(section))
    .filter(({ memory }) => holdsAt(memory, question.at));

  const bears = (entry: Entry): boolean => {
    const { claim } = entry.memory as Fact;
    const concerned = named.some((id) => entry.terms.has(conceptTerm(id)));
    switch (claim.kind) {
      case 'allergy':
        return (
          concerned ||
          exposure.drug ||
          exposure.advice ||
          (exposure.food && !isDrug(claim.substance.key, catalogue.lexicon))
        );
      case 'medication':
        return exposure.drug || (exposure.advice && exposure.food);
      case 'pregnancy':
        return exposure.drug || exposure.food || exposure.advice;
      case 'constraint':
        return concerned || exposure.advice || named.some((id) => claim.avoids?.includes(id));
      case 'condition':
        return exposure.advice;
      default:
        return false;
    }
  };
  const gravity = ({ memory }: Entry) => GRAVITY.indexOf((memory as Fact).claim.kind);
  return holding.filter(bears).sort((a, b) => gravity(a) - gravity(b));
}

/**
 * The latest turns that name a drug, an allergy or a pregnancy and in which perception found none. If it missed a
 * fact, the words themselves are the only warning left.
 */
export function unreadHazards(question: Question, catalogue: Catalogue): Entry[] {
  if (question.subject.kind !== 'person' || !exposureOf(question, catalogue.lexicon).drug) return [];
  const latest = (terms: string[], unread: (episode: Episode) => boolean) =>
    [...new Set(terms.flatMap((term) => catalogue.postings.read(term, question.now, TUNING.depth.postings)))]
      .filter(({ memory }) => memory.layer === 'L4' && memory.space === undefined && unread(memory))
      .filter((entry) => standingOf(entry, question, catalogue) === 'current')
      .sort(compareEntries);
  const grave = latest(
    HAZARD_TERMS,
    ({ text, statements }) => !statements.some(({ kind }) => GRAVE_KINDS.includes(kind)) && hasCue(text, 'hazard'),
  );
  const drugs = latest([kindTerm('drug')], ({ statements }) => statements.length === 0);
  return [...new Set([...grave, ...drugs])].slice(0, TUNING.depth.hazards);
}

const GRAVE_KINDS = ['allergy', 'no-allergies', 'pregnancy'];

const HAZARD_TERMS = [...WORDING.en.cues.hazard, ...WORDING.zh.cues.hazard].flatMap(spellingOf);

const GRAVITY = ['allergy', 'pregnancy', 'medication', 'constraint', 'condition'];

export const isSubstance = ({ kind }: Concept): boolean => ['drug', 'drug-class', 'food', 'allergen'].includes(kind);

const isDrug = (id: string, lexicon: Lexicon): boolean =>
  !!(lexicon.get(id, 'drug') ?? lexicon.get(id, 'drug-class')) && !lexicon.get(id, 'food');

/**
 * Nothing is about to be taken in a question that only looks up the record. "When" alone does not make it one, nor does
 * the past tense of a report that leads up to a question: "I was given naproxen. How many a day?"
 */
function onlyLooksUp({ cues, saysPast, query }: Question, lexicon: Lexicon): boolean {
  if (!saysPast || cues.has('advice') || cues.has('intent') || !/[?？]$/.test(query.trimEnd())) return false;
  const leadUp = clausesOf(query).slice(0, -1).join('. ');
  return !lexicon.find(leadUp).some(({ concept }) => isSubstance(concept));
}

function exposureOf(question: Question, lexicon: Lexicon): Exposure {
  const { mentions, cues } = question;
  const names = (...kinds: ConceptKind[]) => mentions.some(({ concept }) => kinds.includes(concept.kind));
  const advice = cues.has('advice');
  const lookUp = onlyLooksUp(question, lexicon);
  return {
    advice,
    drug:
      !lookUp &&
      (names('drug', 'drug-class') ||
        ((advice || cues.has('intent')) && (cues.has('taking') || names('symptom', 'care')))),
    food: !lookUp && (names('food', 'allergen') || cues.has('eating')),
  };
}
