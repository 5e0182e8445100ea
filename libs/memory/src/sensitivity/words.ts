import { parse } from 'yaml';
import { z } from 'zod';
import { entriesOf } from '@carethread/clinical';
import { SENSITIVITY_LABELS } from '@carethread/contracts';
import concepts from './concepts.yaml?raw';
import en from './en.yaml?raw';
import zh from './zh.yaml?raw';

const lists = z.record(
  z.enum(SENSITIVITY_LABELS),
  z.string().transform((lines) => lines.split('\n').flatMap((line) => entriesOf(line))),
);
const file = z.strictObject({ cues: lists, withheld: z.strictObject({ alert: z.string(), induction: z.string() }) });
const [EN, ZH] = [file.parse(parse(en)), file.parse(parse(zh))];

const anyOf = (words: string[]) =>
  words
    .map((word) =>
      word
        .replace(/[.+?^$()[\]\\]/g, '\\$&')
        .replaceAll(' ', '[ _-]')
        .replace('*', '[a-z]{0,10}'),
    )
    .join('|');

export const CUES = SENSITIVITY_LABELS.map((label) => ({
  label,
  pattern: new RegExp(`(?<![a-z])(?:${anyOf(EN.cues[label])})(?![a-z])|${anyOf(ZH.cues[label])}`, 'i'),
}));

export const CONCEPTS = lists.parse(parse(concepts));

/** What stands in place of words that may not be shown. */
export const WITHHELD = { en: EN.withheld, zh: ZH.withheld };
