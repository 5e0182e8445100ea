import { type ConceptKind, type Mention, termOf, unknownTerm } from '@carethread/clinical';
import { languageOf, type Term } from '@carethread/contracts';
import type { ReadContext } from '../reader';
import { tidy } from './codes';

/**
 * One mention for each stretch of a name, the earlier kind preferred. A record spells its names right, so a near
 * miss is another thing with a similar name.
 */
export function mentionsIn(name: string, kinds: readonly ConceptKind[], { lexicon }: ReadContext): Mention[] {
  const rank = ({ concept }: Mention) => kinds.indexOf(concept.kind);
  return lexicon
    .find(name)
    .filter((mention) => rank(mention) >= 0 && !mention.misspelt)
    .sort((a, b) => a.start - b.start || rank(a) - rank(b))
    .filter((mention, at, all) => mention.start !== all[at - 1]?.start);
}

/** What is left of a name without these mentions. */
export const besides = (name: string, mentions: readonly Mention[]): string =>
  mentions.reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), name);

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Whether the words stand in the text, from a word's start and whatever their case, spacing or number. */
export function holdsWords(text: string, words: string): boolean {
  const [whole, part] = [unknownTerm(text).key, unknownTerm(words).key.replace(/s$/, '')];
  return (
    `-${whole}`.includes(/^[a-z]/.test(part) ? `-${part}` : part) ||
    whole.replaceAll('-', '') === part.replaceAll('-', '')
  );
}

export const termFor = (mention: Mention, { locale }: ReadContext): Term => termOf(mention, languageOf(locale));

export const unlistedTerm = (words: string): Term => unknownTerm(tidy(words, 120));
