import { metricOf, unitOf } from '@carethread/clinical';
import type { ReadingEntry } from '../../entry';
import type { DateOrder } from '../time/written-time';
import { folded, wordsFor, wordsForMetrics } from './vocabulary';

/** What a column, or a row of a long table, measures. */
export interface Measure {
  /** A metric's id, `blood-pressure` for "120/80", or `sleep-stage` for a part of the night. */
  metric: string;
  heading: string;
  unit?: string;
  context?: ReadingEntry['context'];
}

const ROLES = [
  'date',
  'time',
  'start',
  'end',
  'zone',
  'unit',
  'label',
  'value',
  'source',
  'event',
  'tag',
  'person',
  'meal',
] as const;
export type Role = (typeof ROLES)[number];

const ROLE_WORDS = wordsFor(ROLES);
const CONTEXTS = wordsFor(['fasting', 'before-meal', 'after-meal', 'bedtime']);
const FILLERS = new Set([...wordsFor(['filler']).keys(), ...CONTEXTS.keys()]);
const TIME_FILLERS = new Set([...FILLERS, ...wordsFor(['date', 'time']).keys()]);
const UNIT_WORDS = [...wordsFor(['unit']).keys()];
const NEVER = [...wordsFor(['never']).keys()];
/** Beside a name of one of these, its unit leaves no doubt, whatever else a translation puts in the heading. */
const TELLING_UNITS = new Map([
  ['glucose', ['mg/dL', 'mmol/L']],
  ['systolic', ['mmHg', 'kPa']],
  ['diastolic', ['mmHg', 'kPa']],
]);
const MAX_HEADING_CHARS = 100;
const BRACKETED = /[([【]([^()[\]【】]*)[)\]】]/g;

export function roleOf(heading: string): Role | undefined {
  if (heading.length > MAX_HEADING_CHARS) return undefined;
  const name = folded(heading.normalize('NFKC').replace(BRACKETED, ''));
  const exact = ROLE_WORDS.get(name) ?? ROLE_WORDS.get(name.replace(/(ms|s|sec|seconds|millis)$/, ''));
  if (exact) return exact as Role;
  if (UNIT_WORDS.some((word) => name.endsWith(word) && wordsForMetrics().has(name.slice(0, -word.length))))
    return 'unit';
  const roles = namesIn(name, ROLE_WORDS, TIME_FILLERS) as Role[];
  return (['start', 'end', 'unit', 'time', 'date', 'value', 'label'] as const).find((role) => roles.includes(role));
}

/** A time that is named after what was measured then, as in "Glucose time". "Sleep time" is a measure instead. */
export function timeOfMetric(heading: string): { role: 'date' | 'time'; metric: string } | undefined {
  if (heading.length > MAX_HEADING_CHARS || measureOf(heading)) return undefined;
  const name = folded(heading.normalize('NFKC').replace(BRACKETED, ''));
  const [metric] = namesIn(name, wordsForMetrics(), TIME_FILLERS);
  const isIdle = (word: string) => TIME_FILLERS.has(word) || wordsForMetrics().has(word);
  const roles = metric ? namesIn(name, ROLE_WORDS, { has: isIdle }) : [];
  const role = (['time', 'date'] as const).find((one) => roles.includes(one));
  return metric && role ? { role, metric } : undefined;
}

export function measureOf(heading: string): Measure | undefined {
  if (heading.length > MAX_HEADING_CHARS) return undefined;
  const plain = heading.normalize('NFKC');
  const whole = folded(plain);
  const context = [...CONTEXTS].find(([word]) => whole.includes(word))?.[1] as Measure['context'];
  const ways = [...unitsIn(plain), { name: whole, unit: undefined }];
  for (const { name, unit } of ways) {
    const [metric] = namesIn(name, wordsForMetrics(), FILLERS);
    if (metric === 'other') return undefined;
    // A long name ends in words that could be units; a bracketed unit stands even if it is the wrong one.
    if (metric && (!unit || fits(unit, metric) || /[([]/.test(plain))) return { metric, heading, unit, context };
  }
  if (NEVER.some((word) => whole.includes(word))) return undefined;
  for (const { name, unit } of ways) {
    const told = [...wordsForMetrics()].filter(
      ([word, metric]) => TELLING_UNITS.get(metric)?.includes(unit ?? '') && isLong(word) && name.includes(word),
    );
    const metric = told.sort(([a], [b]) => b.length - a.length)[0]?.[1];
    if (metric) return { metric, heading, unit, context };
  }
  return undefined;
}

export const unitIn = (heading: string): string | undefined =>
  unitsIn(heading.normalize('NFKC').slice(0, MAX_HEADING_CHARS))[0]?.unit;

export const contextOf = (cell: string) => CONTEXTS.get(folded(cell)) as Measure['context'];

/** From a pattern in a heading, in the letters of English, German, French or Spanish. */
export function dateOrderIn(heading: string): DateOrder | undefined {
  if (/\b(dd?|tt|jj)[-./]mm?[-./]/i.test(heading) && !/(yy|jj|aa)[-./]mm?[-./](dd|tt)/i.test(heading)) return 'dmy';
  if (/\b(yy|jj|aa){1,2}[-./]mm?[-./]/i.test(heading)) return 'ymd';
  return /\bmm?[-./](dd?|tt|jj)[-./]/i.test(heading) ? 'mdy' : undefined;
}

/** The metric whose units and range a measure has. */
export const metricBehind = (metric: string): string =>
  metric === 'blood-pressure' ? 'systolic' : metric === 'sleep-stage' ? 'sleep' : metric;

const fits = (unit: string, metric: string) => metricOf(metricBehind(metric))?.units.includes(unit);
const isLong = (word: string) => word.length >= (/^[a-z]/.test(word) ? 5 : 2);

/** Each way to take a unit from brackets or from the end ("Glucose mg/dL", `weight_kg`), with the name that is left. */
function unitsIn(heading: string): { name: string; unit: string }[] {
  const spelt = (text: string) => unitOf(text.replace(/^in /i, '')) ?? unitOf(text.replace(/[_ -]/g, '/'));
  const bracketed = [...heading.matchAll(BRACKETED)].map((match) => ({
    name: heading.replace(match[0], ''),
    unit: spelt(match[1] ?? ''),
  }));
  const trailing = [...heading.matchAll(/[\s_,/-]|(?<=[a-z])(?=[A-Z])|(?<=\p{Script=Han})|(?=[%°])/gu)].map(
    (match) => ({
      name: heading.slice(0, match.index),
      unit: spelt(heading.slice(match.index + match[0].length)),
    }),
  );
  const leading = /^(hours|minutes)\b/i.exec(heading)?.[0];
  return [...bracketed, ...trailing, { name: heading, unit: leading && unitOf(leading) }].flatMap(({ name, unit }) =>
    unit ? [{ name: folded(name), unit }] : [],
  );
}

/** The meanings of the words in `name` that have only fillers and their own synonyms around them, longest first. */
function namesIn(name: string, words: Map<string, string>, fillers: Pick<Set<string>, 'has'>): string[] {
  const found: [length: number, meaning: string][] = [];
  for (let start = 0; start < name.length; start++) {
    for (let end = start + 1; end <= name.length; end++) {
      const meaning = words.get(name.slice(start, end));
      if (!meaning) continue;
      const isIdle = (word: string) => fillers.has(word) || words.get(word) === meaning;
      if (isMadeOf(name.slice(0, start), isIdle) && isMadeOf(name.slice(end), isIdle))
        found.push([end - start, meaning]);
    }
  }
  // "Blood pressure, systolic" is systolic.
  const rank = ([length, meaning]: [number, string]) => (meaning === 'blood-pressure' ? 0 : length);
  return found.sort((a, b) => rank(b) - rank(a)).map(([, meaning]) => meaning);
}

function isMadeOf(text: string, isWord: (word: string) => boolean): boolean {
  const ends = [0];
  for (let end = 1; end <= text.length; end++) if (ends.some((start) => isWord(text.slice(start, end)))) ends.push(end);
  return ends.at(-1) === text.length;
}
