import type { Mention } from '@carethread/clinical';
import { languageOf, type Language, type RecallRequest, type Subject } from '@carethread/contracts';
import { periodIn } from '@carethread/language';
import type { Catalogue } from '../catalogue/catalogue';
import type { RecallSwitches } from '../ports';
import { cuesIn } from '../words/cues';
import { tokenise } from '../words/tokenise';
import type { Cue } from '../words/wording';
import { conceptWants, isAllFrame, kindWants, namesNoTopic, wordWants, type Want } from './terms';

export interface Period {
  from: number;
  to: number;
}

/** A request, read. */
export interface Question extends RecallRequest {
  now: number;
  subject: Subject;
  language: Language;
  cues: ReadonlySet<Cue>;
  mentions: Mention[];
  wants: Want[];
  /** The names of those whose words it asks for. */
  speakers: ReadonlySet<string>;
  period?: Period;
  /** It names a period and no topic: "what happened in March?" */
  periodOnly: boolean;
  /** Its tense or its date puts it in the past. */
  saysPast: boolean;
  /** It may ask what was, and not only what is. */
  looksBack: boolean;
  /** It is asked within a task, and leaves its topic to it. */
  topicless: boolean;
  on: Required<RecallSwitches>;
}

/** A long message is searched by its opening and its end, where its question usually is. */
const LONGEST_QUERY = 1000;

function abridge(query: string): string {
  if (query.length <= LONGEST_QUERY) return query;
  return `${query.slice(0, LONGEST_QUERY / 2)}\n${query.slice(-LONGEST_QUERY / 2)}`;
}

export function readQuestion(
  request: RecallRequest,
  subject: Subject,
  catalogue: Catalogue,
  on: Question['on'],
): Question {
  const query = abridge(request.query);
  const now = Date.parse(request.at);
  const cues = cuesIn(request.query);
  // Every drug in a long message counts for safety, even where it is not searched for.
  const mentions = catalogue.lexicon.find(request.query);
  const searched = !on.entities ? [] : query === request.query ? mentions : catalogue.lexicon.find(query);
  const dates = periodIn(query, { now: request.at, timeZone: subject.timeZone, locale: subject.locale });
  const period = dates && { from: Date.parse(dates.from), to: Date.parse(dates.to) };
  const asked = on.time && period && period.from <= now ? period : undefined;
  const periodOnly = !!(asked && dates) && isAllFrame(query.replace(dates.said, ' '));
  const saysPast = cues.has('past') || (period !== undefined && period.to < now);
  const speakers = on.speakers ? speakersIn(query, catalogue) : [];

  // A name says who spoke, and a date when: as words they would only find greetings and other dates.
  const spent = new Set(speakers.flatMap(([, tokens]) => tokens));
  const dating = new Set(on.time && dates ? tokenise(dates.said) : []);
  const words = wordWants(query, searched, on.entities).flatMap((want) => {
    const parts = want.term.split(' ');
    if (parts.some((part) => spent.has(part))) return [];
    return parts.some((part) => dating.has(part)) ? { ...want, weight: want.weight * 0.3 } : want;
  });
  return {
    ...request,
    query,
    now,
    subject,
    language: languageOf(subject.locale),
    cues,
    mentions,
    wants: [
      ...(on.words && !periodOnly ? words : []),
      ...conceptWants(searched, catalogue.lexicon),
      ...(on.entities ? kindWants(cues, mentions) : []),
    ],
    speakers: new Set(speakers.map(([name]) => name)),
    period: asked,
    periodOnly,
    saysPast,
    looksBack: saysPast || (cues.has('when') && !cues.has('ahead')),
    topicless: on.context && request.tasks.length > 0 && namesNoTopic(query, cues),
    on,
  };
}

function speakersIn(query: string, catalogue: Catalogue): [string, string[]][] {
  const tokens = new Set(tokenise(query));
  return [...catalogue.speakers].filter(([, name]) => name.length > 0 && name.every((token) => tokens.has(token)));
}
