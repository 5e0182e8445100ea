import { type Concept, type ConceptKind, type Lexicon, metricOf } from '@carethread/clinical';
import type { Instant, Subject, Utterance } from '@carethread/contracts';
import { besideIntentions, periodIn } from '@carethread/language';
import { type Cue, cuesIn, metricsHintedIn, spanIn, visitIn } from './cues';
import { partsOf } from './parts';

export interface Period {
  from: Instant;
  to: Instant;
  said: string;
}

/** One end of a comparison. */
export interface Moment {
  period?: Period;
  visit?: ReturnType<typeof visitIn>;
  words: string;
}

/** One thing that was asked. What it leaves unsaid ("What dose?") is filled in from the rest of the message. */
export interface Question {
  text: string;
  /** The whole message. */
  message: string;
  /** Whether the question itself has any of these cues. */
  has: (...cues: Cue[]) => boolean;
  /** Whether the whole message has. */
  near: (...cues: Cue[]) => boolean;
  /** The ids of the concepts of these kinds that it names. */
  named: (...kinds: ConceptKind[]) => string[];
  metrics: string[];
  /** Whether the message names a symptom or a condition. */
  troubled: boolean;
  period?: Period;
  visit?: ReturnType<typeof visitIn>;
  span?: { from: Moment; to: Moment };
  /** The questions that its sentence seems to join. */
  parts?: Question[];
}

interface Asking {
  subject: Subject;
  utterance: Utterance;
  remember: boolean;
  lexicon: Lexicon;
}

const MOST_QUESTIONS = 4;
/** In a long message, what is asked comes at the end. */
const MOST_SENTENCES = 60;
const LONGEST_QUESTION = 600;
const SENTENCE_END = /(?<=[?？。！!…\n])(?![?？。！!…])|(?<=\.)(?<!\b(?:dr|mr|mrs|ms|st|vs|[ap]\.m)\.)\s/i;

export const isCourtesy = (text: string) => cuesIn(text.trim().slice(0, LONGEST_QUESTION)).has('courtesy');

export function readQuestions(asking: Asking): Question[] {
  const { statements } = asking.utterance;
  const text = besideIntentions(asking.utterance);
  const sentences = text
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim().slice(-LONGEST_QUESTION))
    .filter(Boolean)
    .slice(-MOST_SENTENCES);
  const open = sentences.filter((sentence) => {
    const cues = cuesIn(sentence);
    return !cues.has('instruction') && !cues.has('courtesy');
  });
  const asked = open.filter((sentence) => /[?？]/.test(sentence) || cuesIn(sentence).has('asks'));
  // Words that tell nothing and are not to be kept can only be a search: "last a1c".
  const isSearch = !asking.remember && sentences.length === 1 && statements.every(({ mood }) => mood === 'question');
  const message = text.slice(-2 * LONGEST_QUESTION);
  return (asked.length === 0 && isSearch ? open : asked)
    .slice(-MOST_QUESTIONS)
    .map((sentence) => withParts(readQuestion(sentence, message, asking), asking));
}

/** A part borrows another's topic only if it points back ("for it"), and its period only if it is about the past. */
function withParts(whole: Question, asking: Asking): Question {
  const parts = partsOf(whole.text).map((text) => {
    const part = readQuestion(text, cuesIn(text).has('refers') ? whole.text : text, asking);
    return { ...part, period: part.period ?? (part.has('past') && !part.has('last') ? whole.period : undefined) };
  });
  return { ...whole, parts };
}

function readQuestion(text: string, message: string, { subject, utterance, lexicon }: Asking): Question {
  const now = utterance.occurredAt;
  const periodOf = (words: string, asOf = now) => {
    const period = periodIn(words, { now: asOf, timeZone: subject.timeZone, locale: subject.locale });
    // Memory holds nothing about a time to come, so such a period does not narrow the search.
    return period && period.from <= now ? period : undefined;
  };
  const [cues, nearby] = [cuesIn(text), cuesIn(message)];
  if (namesSomeone(text, lexicon)) for (const found of [cues, nearby]) found.add('relative');
  const own = conceptsIn(text, lexicon);
  const ownMetrics = metricsIn(text, own, lexicon);
  const inherits = own.length === 0 && ownMetrics.length === 0;
  const concepts = inherits ? conceptsIn(message, lexicon) : own;
  const span = spanIn(text);
  // In "Party on Friday. What must I avoid?" the day is the one to come.
  const looksAhead =
    cues.has('present') ||
    (!nearby.has('past') && (['advice', 'remedy', 'avoid'] as const).some((cue) => cues.has(cue)));
  return {
    text,
    message,
    has: (...wanted) => wanted.some((cue) => cues.has(cue)),
    near: (...wanted) => wanted.some((cue) => nearby.has(cue)),
    named: (...kinds) => [...new Set(concepts.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id))],
    metrics: inherits ? metricsIn(message, concepts, lexicon) : ownMetrics,
    troubled: conceptsIn(message, lexicon).some(({ kind }) => kind === 'symptom' || kind === 'condition'),
    period: periodOf(text) ?? (looksAhead || utterance.statements.some(isNews) ? undefined : periodOf(message)),
    visit: visitIn(text),
    span: span && momentsOf(span, now, periodOf),
  };
}

function momentsOf(
  span: NonNullable<ReturnType<typeof spanIn>>,
  now: Instant,
  periodOf: (words: string, asOf?: Instant) => Period | undefined,
): Question['span'] {
  const momentOf = (words: string): Moment => ({
    words,
    period: periodOf(words) ?? (cuesIn(words).has('this-year') ? periodOf('this year') : undefined),
    visit: visitIn(words),
  });
  const [from, to] = [momentOf(span.from), momentOf(span.to)];
  if (!from.period || !to.period || from.period.to < now || from.period.from <= to.period.to) return { from, to };
  // Asked in January, "from January to April" starts in the January before that April. "From today" does not move.
  const earlier = periodOf(span.from, to.period.to);
  const sameDate = earlier?.from.slice(5, 10) === from.period.from.slice(5, 10);
  return { from: sameDate && span.ordered ? { ...from, period: earlier } : from, to };
}

/** The time words of a message that brings news date the news, not the question. */
const isNews = ({ mood, past }: Utterance['statements'][number]) => mood === 'asserted' && !past;

/** "What was Ravi's weight?", but not a disease or a day that is named after someone. */
function namesSomeone(text: string, lexicon: Lexicon): boolean {
  const owner = /(?<=[a-z] )[A-Z][a-z]{2,20}['’]s (?![A-Z]|day|eve)/.exec(text);
  if (!owner || /^\w{3,6}day/.test(owner[0])) return false;
  return !lexicon.find(text).some(({ start, end }) => start <= owner.index && owner.index < end);
}

const conceptsIn = (text: string, lexicon: Lexicon): Concept[] => lexicon.find(text).map(({ concept }) => concept);

function metricsIn(text: string, concepts: Concept[], lexicon: Lexicon): string[] {
  const hinted = metricsHintedIn(text);
  const named = concepts
    .filter(({ kind }) => kind === 'measurement')
    .flatMap(({ id }) => {
      const parts = metricOf(id) ? [] : lexicon.narrower(id).filter(({ kind }) => kind === 'measurement');
      const ids = parts.length > 0 ? parts.map((part) => part.id) : [id];
      // "The top number of my blood pressure" asks for one part, not both.
      return ids.some((part) => hinted.includes(part)) ? [] : ids;
    });
  return [...new Set([...named, ...hinted])];
}
