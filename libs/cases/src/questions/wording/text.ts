import { sify } from 'chinese-conv';

const PLAIN = /^[\w-]*$/;
const ASCII = /^[ -~]*$/;
const LETTERS = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+`;
const WORD = new RegExp(String.raw`\p{sc=Han}|${LETTERS}`, 'gu');
/** Identifiers such as `RP11-17A4.3` stay whole. */
const TOKEN = new RegExp(String.raw`\p{sc=Han}|${LETTERS}(?:[-./_]${LETTERS})*`, 'gu');
const OPENING = ' ,:;?!"\'。、「『《【';
const CLOSING = ' ,:;?!"\'。、」』》】.';

/** A text, and where each of its tokens stands in it. A Chinese character is a token. */
export interface Wording {
  text: string;
  tokens: string[];
  starts: number[];
  ends: number[];
}

/** One width, one kind of quote, dash and space, and simplified characters. Case is kept. */
export function tidy(text: string): string {
  const standard = ASCII.test(text)
    ? text
    : sify(text.normalize('NFKC'))
        .replace(/[‘’]/g, "'")
        .replace(/[“”]/g, '"')
        .replace(/[\u2010-\u2015\u2212]/g, '-')
        .replace(/\p{Cf}/gu, '');
  return standard.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** What two spellings of one key share. */
export const keyOf = (text: string): string => (PLAIN.test(text) ? text : bare(tidy(text))).toLowerCase();

/** What two spellings of one answer share. */
export const canonical = (answer: string): string => answer.trim().toLowerCase();

export const wordsOf = (text: string): string[] =>
  (ASCII.test(text) ? text.toLowerCase().match(/[a-z\d]+/g) : tidy(text).toLowerCase().match(WORD)) ?? [];

export function wordingOf(question: string): Wording {
  const wording: Wording = { text: tidy(question), tokens: [], starts: [], ends: [] };
  for (const { 0: token, index } of wording.text.matchAll(TOKEN)) {
    wording.tokens.push(token.toLowerCase());
    wording.starts.push(index);
    wording.ends.push(index + token.length);
  }
  return wording;
}

/** The tokens from `start` up to `end`, with any signs that belong to them, as in `Na+`. */
export const stretchOf = ({ text, starts, ends }: Wording, start: number, end: number): string =>
  bare(text.slice(ends[start - 1] ?? 0, starts[end] ?? text.length));

/** Tokens as they are written: Chinese has no spaces. */
export const written = (tokens: string[]): string => tokens.join(' ').replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '');

/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** Less the sentence's punctuation, and quotes or brackets around the whole. */
function bare(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && OPENING.includes(text.charAt(start))) start++;
  while (start < end && CLOSING.includes(text.charAt(end - 1))) end--;
  const inner = text.slice(start, end);
  return /^\([^()]*\)$/.test(inner) ? inner.slice(1, -1) : inner;
}
