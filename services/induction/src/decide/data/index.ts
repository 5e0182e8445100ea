import { parse } from 'yaml';
import { z } from 'zod';
import en from './en.yaml?raw';
import rulesSource from './rules.yaml?raw';
import zh from './zh.yaml?raw';

const text = z.string();
const phrases = text.transform((list) => list.split(',').map((phrase) => phrase.trim()));
const table = <T>(value: z.ZodType<T>) => z.record(text, value).transform((rows) => new Map(Object.entries(rows)));

const languageFile = z.object({
  wording: z.object({
    list: text,
    aside: text,
    allergy: text,
    noAllergies: z.object({ all: text, drug: text, food: text }),
    dose: text,
    timedDose: text,
    countedUnits: table(text),
    doseUnsure: text,
    pregnant: text,
    gestation: text,
    steps: text,
    works: text,
    worksFor: text,
    failed: text,
    failedFor: text,
    untried: text,
    untriedFor: text,
    openCase: text,
    verifiedCase: text,
  }),
  cues: z.record(
    z.enum([
      'pleasantries',
      'lasting',
      'lull',
      'final',
      'severalDaily',
      'filler',
      'negations',
      'copulas',
      'values',
      'attributes',
    ]),
    phrases,
  ),
});

export const LANGUAGES = { en: languageFile.parse(parse(en)), zh: languageFile.parse(parse(zh)) };

export type Wording = (typeof LANGUAGES)['en']['wording'];
export type CueList = keyof (typeof LANGUAGES)['en']['cues'];

export const RULES = z
  .object({
    assistantDecay: text,
    termWeeks: z.number(),
    vagueDatingDays: z.number(),
    retellingDays: z.number(),
    disputeMargin: z.number(),
    sourcesKept: z.object({ first: z.number().min(1), last: z.number().min(1) }),
    procedureOverlap: z.number(),
    units: table(z.tuple([text, z.number()])),
  })
  .parse(parse(rulesSource));
