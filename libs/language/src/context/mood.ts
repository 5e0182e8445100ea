import type { Clause } from '../clause';
import { labelled, type Span } from '../cues/cue';
import { moodCues as cues } from './cues';

type Mood = Clause['mood'];

interface Unit {
  text: string;
  /** The text with its names hidden. */
  masked: string;
}

export interface Moods {
  mood: Mood;
  /** Where the mood takes hold: what is named earlier in the clause is still asserted. */
  moodFrom: number;
}

const ASSERTED: Moods = { mood: 'asserted', moodFrom: 0 };
const CONDITION =
  /^(?:(?:and|but|so|or) )?(?:what )?(?:if|unless|suppose|imagine)\b|如果|(?<![主只])要是|假如|假设|万一|一旦/i;
const ALTERNATIVE = /^(?:or\b|还是|或者|或是)/i;

function asks({ text, masked }: Unit): boolean {
  if (cues.telling.in(text)) return false;
  if (cues.questionOpener.opening(masked)) return true;
  return /\?["')!]*$/.test(text) && !cues.question.in(masked) && !cues.statementOpener.opening(text);
}

function ownMood(unit: Unit): Moods {
  const { text } = unit;
  // "Not sure if I mentioned…" hedges the telling, not what is told.
  const aside = cues.aside.first(unit.masked)?.end ?? 0;
  const masked = unit.masked.slice(aside).padStart(unit.masked.length);
  if (asks(unit)) return { mood: 'question', moodFrom: 0 };
  if (cues.question.in(masked) && !cues.telling.in(text)) return { mood: 'question', moodFrom: 0 };
  if (cues.figurative.in(text) || cues.impersonal.in(masked)) return { mood: 'hypothetical', moodFrom: 0 };
  const [first] = labelled(cues, ['hypothetical', 'planned', 'uncertain'], masked);
  // Chinese puts the topic first ("二甲双胍打算停了"), so there a cue governs the whole clause.
  if (first) return { mood: first.label, moodFrom: /[a-z?]/i.test(first.said) ? first.start : 0 };
  return cues.uncertainAfter.closing(masked) ? { mood: 'uncertain', moodFrom: 0 } : ASSERTED;
}

/** The mood of each clause of one sentence. A condition reaches the clauses that depend on it. */
export function moodsOf(sentence: readonly Unit[]): Moods[] {
  let supposing = false;
  let previous = ASSERTED;
  let fiction = false;
  return sentence.map((unit, index) => {
    let moods = ownMood(unit);
    if (/^(?:but|however|for now|但|不过|目前|现在)/i.test(unit.text)) supposing = fiction = false;
    fiction ||= cues.makeBelieve.in(unit.text);
    if (fiction && moods.mood !== 'question') moods = { mood: 'hypothetical', moodFrom: 0 };
    const conditional = CONDITION.test(sentence[index + 1]?.text ?? '') && cues.unsettled.in(unit.text);
    const factual = cues.statementOpener.opening(unit.text) && !/\b(?:going to|will)\b/i.test(unit.text);
    if (moods.mood === 'asserted' && ((supposing && !factual) || conditional))
      moods = { mood: 'hypothetical', moodFrom: 0 };
    if (moods.mood === 'asserted' && ALTERNATIVE.test(unit.text) && previous.mood === 'question') moods = previous;
    if (CONDITION.test(unit.text) && moods.mood !== 'asserted')
      supposing =
        index === 0 ||
        /\p{Script=Han}/u.test(unit.text) ||
        /^(?:and|but|so)/i.test(unit.text) ||
        /\b(?:says?|said)$/i.test(sentence[index - 1]?.text ?? '');
    previous = moods;
    return moods;
  });
}

/** The mood that governs one stretch of a clause. */
export function moodAt(clause: Unit & Moods, target: Span): Mood {
  const after = clause.masked.slice(target.end);
  if (cues.hypotheticalAfter.opening(after)) return 'hypothetical';
  if (clause.mood !== 'asserted' && target.end > clause.moodFrom) return clause.mood;
  // "Ozempic might be next": the name is the subject of the doubt.
  if (
    clause.mood !== 'asserted' &&
    /^\s*(?:(?:is|was|has been) )?$/.test(clause.masked.slice(target.end, clause.moodFrom))
  ) {
    if (target.start < 5) return clause.mood;
  }
  return cues.uncertainAfter.opening(after) ? 'uncertain' : 'asserted';
}
