import { stemmer } from 'stemmer';
import { parse } from 'yaml';
import { z } from 'zod';
import en from './en.yaml?raw';
import { written, wordsOf } from './text';
import zh from './zh.yaml?raw';

export const NEGATION = '¬';

const words = z.string().transform((text) => text.split(' '));
const vocabulary = z.object({
  fillers: words,
  negations: words,
  synonyms: z.array(words).default([]),
  glosses: z.record(z.string(), words).default({}),
});
const vocabularies = [en, zh].map((text) => vocabulary.parse(parse(text)));

const STANDARD = new Map(
  vocabularies.flatMap(({ synonyms }) =>
    synonyms.flatMap((line) => line.map((word) => [stemmer(word), stemmer(line[0]!)] as const)),
  ),
);
const standard = (word: string) => STANDARD.get(stemmer(word)) ?? stemmer(word);

const MEANINGS = new Map<string, string[]>(
  vocabularies.flatMap(({ fillers, negations, glosses }) => [
    ...fillers.map((word): [string, string[]] => [word, []]),
    ...negations.map((word): [string, string[]] => [word, [NEGATION]]),
    ...Object.entries(glosses).flatMap(([english, own]) =>
      own.map((word): [string, string[]] => [word, english.split(' ').map(standard)]),
    ),
  ]),
);
const CHINESE = [...MEANINGS.keys()].filter((word) => /\p{sc=Han}/u.test(word)).sort((a, b) => b.length - a.length);
const PIECE = new RegExp(String.raw`${CHINESE.join('|')}|\p{sc=Han}|[^ \p{sc=Han}]+`, 'gu');

/** What a wording asks for, in terms that its rewordings and translations share. */
export function termsOf(tokens: string[]): Set<string> {
  const pieces = written(tokens.flatMap(wordsOf)).match(PIECE) ?? [];
  return new Set(pieces.flatMap((piece) => MEANINGS.get(piece) ?? [standard(piece)]));
}
