import type { Lexicon } from '@carethread/clinical';
import { termsIn } from '../catalogue/entry';
import type { Matcher } from '../rank/matcher';
import { sentencesOf } from '../words/sentences';

/** Never splits a surrogate pair, nor a number or a word: "100" cut from "1000" would be another dose. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  let end = Math.max(0, most - 1);
  const inWord = (index: number) => /[A-Za-z\d.,/]/.test(text[index] ?? '');
  for (let steps = 0; steps < 40 && end > 0 && inWord(end) && inWord(end - 1); steps++) end -= 1;
  if (/[\ud800-\udbff]/.test(text[end - 1] ?? '')) end -= 1;
  return end > 0
    ? `${text
        .slice(0, end)
        .replace(/[(（]$/, '')
        .trimEnd()}…`
    : '';
}

/** A sentence that would fill the excerpt alone is offered in parts. */
function piecesOf(text: string, most: number): string[] {
  return sentencesOf(text).flatMap((sentence) => {
    if (sentence.length <= most) return sentence;
    const pieces = [''];
    for (const word of sentence.split(/(?<=[\s，、])/)) {
      if ((pieces.at(-1) as string).length + word.length > most / 2) pieces.push('');
      pieces[pieces.length - 1] += word;
    }
    return pieces.map((piece) => piece.trim()).filter(Boolean);
  });
}

/** The sentences that say most of the question, and those beside them, in their order and within `most` characters. */
export function excerpt(text: string, most: number, matcher: Matcher, lexicon: Lexicon): string {
  if (text.length <= most) return text;
  const pieces = piecesOf(text, most);
  const worths = pieces.map((piece) => matcher.worthIn(termsIn(piece, lexicon)).reduce((sum, worth) => sum + worth, 0));
  const order = pieces
    .map((_, index) => ({
      index,
      worth: (worths[index] ?? 0) + 0.3 * (worths[index - 1] ?? 0) + 0.15 * (worths[index + 1] ?? 0),
    }))
    .sort((a, b) => b.worth - a.worth || a.index - b.index);

  const kept: number[] = [];
  let room = most;
  for (const { index } of order) {
    const cost = (pieces[index] as string).length + 3;
    if (kept.length > 0 && cost > room) continue;
    kept.push(index);
    room -= cost;
  }
  kept.sort((a, b) => a - b);
  const joined = kept.map(
    (index, place) => (index === (kept[place - 1] ?? -1) + 1 ? '' : '… ') + (pieces[index] as string),
  );
  return clip(joined.join(' ') + (kept.at(-1) === pieces.length - 1 ? '' : ' …'), most);
}
