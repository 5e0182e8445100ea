import { type Language, languageOf } from '@carethread/contracts';
import { loadCues } from '@carethread/language';
import { parse } from 'yaml';
import { z } from 'zod';
import type { ReadContext } from '../reader';
import enCues from './data/cues.en.yaml?raw';
import zhCues from './data/cues.zh.yaml?raw';
import en from './data/wording.en.yaml?raw';
import zh from './data/wording.zh.yaml?raw';

export const cues = loadCues({ en: enCues, zh: zhCues }, [
  'tag',
  'placeholder',
  'noAllergies',
  'noDrugAllergies',
  'noFoodAllergies',
  'nothingListed',
  'allergyWords',
  'allergyProblem',
  'salt',
  'packaging',
  'doseForm',
  'social',
  'pregnancy',
  'cause',
  'cancerOf',
  'sameIllness',
  'sameTest',
  'otherSpecimen',
  'fasting',
  'afterMeal',
  'identifying',
]);

const Line = z.enum([
  'allergy',
  'allergy-inactive',
  'allergy-refuted',
  'no-allergies-all',
  'no-allergies-drug',
  'no-allergies-food',
  'medication-active',
  'medication-stopped',
  'medication-not-taken',
  'medication-planned',
  'medication-given',
  'problem-active',
  'problem-resolved',
  'problem-refuted',
  'problem-uncertain',
  'history',
  'procedure',
  'immunization',
  'encounter',
  'appointment',
  'done',
  'not-done',
  'planned',
  'goal',
  'constraint',
  'preference',
  'ended',
  'result',
  'aside',
  'reason',
  'list',
  'every-h',
  'every-d',
  'every-wk',
  'every-mo',
]);
export type Line = z.infer<typeof Line>;

const Lines = z.record(Line, z.string());
const LINES: Record<Language, Record<Line, string>> = { en: Lines.parse(parse(en)), zh: Lines.parse(parse(zh)) };

/** A line in the subject's language, with `{0}` and `{1}` filled in. */
export const worded = ({ locale }: ReadContext, line: Line, ...slots: string[]): string =>
  LINES[languageOf(locale)][line].replace(/\{(\d)\}/g, (_, at: string) => slots[Number(at)] ?? '');

export const withAside = (context: ReadContext, text: string, aside: string | undefined): string =>
  aside ? worded(context, 'aside', text, aside) : text;
