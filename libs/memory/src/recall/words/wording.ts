import type { Language } from '@carethread/contracts';
import { parse } from 'yaml';
import { z } from 'zod';
import en from './en.yaml?raw';
import zh from './zh.yaml?raw';

const list = z.string().transform((line) => line.split(',').map((word) => word.trim()));

const cue = z.enum([
  ...([
    'advice',
    'intent',
    'aforesaid',
    'personal',
    'pointing',
    'revising',
    'remedy',
    'ailing',
    'hazard',
    'past',
    'present',
    'first',
    'series',
    'change',
    'why',
    'when',
    'amount',
    'dated',
    'before',
    'after',
    'since',
    'timeless',
    'ahead',
  ] as const),
  ...(['assistant', 'taking', 'eating', 'fasting', 'after-meal', 'everything', 'allergies', 'medications'] as const),
  ...(['conditions', 'constraints', 'preferences', 'goals', 'routines', 'procedures'] as const),
]);

const label = z.enum([
  ...(['allergies', 'medications', 'conditions', 'constraints', 'preferences', 'goals', 'routines', 'notes'] as const),
  ...(['patterns', 'untried', 'shared'] as const),
  ...(['allergy-status', 'works', 'failed', 'since', 'between', 'ended', 'disputed', 'corrected', 'outdated'] as const),
  ...(['assistant', 'caregiver', 'clinician', 'other', 'foreign', 'readings', 'fasting', 'after-meal'] as const),
  ...(['first', 'latest', 'highest', 'lowest', 'point', 'change', 'mean', 'in-range', 'comma', 'semicolon'] as const),
]);

const schema = z.strictObject({
  stop: list,
  light: list,
  workaday: list,
  forms: z.array(list),
  synonyms: z.array(list),
  cues: z.record(cue, list),
  labels: z.record(label, z.string()),
});

export type Cue = z.infer<typeof cue>;

export type Labels = z.infer<typeof schema>['labels'];

export const CUES = cue.options;

export const WORDING: Record<Language, z.infer<typeof schema>> = {
  en: schema.parse(parse(en)),
  zh: schema.parse(parse(zh)),
};

export const fill = (template: string, values: Record<string, string | number>): string =>
  template.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
