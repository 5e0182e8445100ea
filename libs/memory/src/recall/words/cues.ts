import { CUES, WORDING, type Cue } from './wording';

// Both languages are always tried: people mix them, whatever their locale.
const PATTERNS = Object.fromEntries(
  CUES.map((cue) => [cue, new RegExp(`\\b(?:${WORDING.en.cues[cue].join('|')})\\b|${WORDING.zh.cues[cue].join('|')}`)]),
) as Record<Cue, RegExp>;

const TIMELESS = new RegExp(
  (['timeless', 'fasting', 'after-meal'] as const).map((cue) => PATTERNS[cue].source).join('|'),
  'g',
);
const PLACING: readonly Cue[] = ['past', 'before', 'after'];

const plain = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/['’]/g, '');

/** "Before bed" and "目前" hold a word that places things in time, and place nothing. */
const wordsFor = (cue: Cue, words: string): string => (PLACING.includes(cue) ? words.replace(TIMELESS, ' ') : words);

export const hasCue = (text: string, cue: Cue): boolean => PATTERNS[cue].test(wordsFor(cue, plain(text)));

export function cuesIn(text: string): Set<Cue> {
  const words = plain(text).replaceAll('-', ' ');
  return new Set(CUES.filter((cue) => PATTERNS[cue].test(wordsFor(cue, words))));
}

/** The text on either side of a cue's first occurrence. */
export function splitAtCue(text: string, cue: Cue): { left: string; right: string } | undefined {
  const words = wordsFor(cue, plain(text));
  const match = PATTERNS[cue].exec(words);
  return match ? { left: words.slice(0, match.index), right: words.slice(match.index + match[0].length) } : undefined;
}
