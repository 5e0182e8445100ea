import { stemmer } from 'stemmer';
import { WORDING } from './wording';

const STOP = new Set(WORDING.en.stop);
const HAN_STOP = new RegExp(WORDING.zh.stop.toSorted((a, b) => b.length - a.length).join('|'));
const FORMS = new Map(WORDING.en.forms.flatMap(([base = '', ...forms]) => forms.map((form) => [form, base] as const)));

/** A run of Han characters, a number, or a word, which may hold digits after its first letter ("a1c"). */
const PIECE = /\p{Script=Han}+|\d+(?:\.\d+)?|(?:(?!\p{Script=Han})[\p{L}\p{M}\d]){1,40}/gu;

const MOST_STEMS = 50_000;
/** Emptied when full: keeping an order of use cost more than the stemming that it saved. A stop word's stem is ''. */
const stems = new Map<string, string>();

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size >= MOST_STEMS) stems.clear();
    stems.set(word, (stem = STOP.has(word) ? '' : stemmer(FORMS.get(word) ?? word)));
  }
  return stem;
}

const FIRST_HAN = 0x2e80;

export const isHan = (token: string): boolean => token.charCodeAt(0) >= FIRST_HAN && /^\p{Script=Han}/u.test(token);

const normalise = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]s\b|['’]|(?<=\d),(?=\d{3}(?!\d))|(?<=\b[a-z])-(?=[a-z])/g, '');

/** A text's index terms in order: English stems and numbers, and for Chinese each character and each pair of them. */
export function tokenise(text: string): string[] {
  const tokens: string[] = [];
  for (const piece of normalise(text).match(PIECE) ?? []) {
    const stem = isHan(piece) ? undefined : stemOf(piece);
    if (stem === undefined) for (const run of piece.split(HAN_STOP)) addGrams(run, tokens);
    else if (stem) tokens.push(stem);
  }
  return tokens;
}

function addGrams(run: string, tokens: string[]): void {
  let previous = '';
  for (const character of run) {
    if (previous) tokens.push(previous + character);
    tokens.push(character);
    previous = character;
  }
}

/** The fewest tokens that spell a word: a Chinese word's pairs, without its single characters. */
export function spellingOf(word: string): string[] {
  const tokens = tokenise(word);
  const long = tokens.filter((token) => !isHan(token) || token.length > 1);
  return long.length > 0 ? long : tokens;
}

/** By meaning carried: a Han character says about as much as three letters. */
export const isMostlyHan = (text: string): boolean =>
  3 * (text.match(/\p{Script=Han}/gu)?.length ?? 0) > (text.match(/[a-z]/gi)?.length ?? 0);
