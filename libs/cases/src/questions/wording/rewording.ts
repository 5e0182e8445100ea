import type { Kind } from '../procedure';
import { stretchesOf } from './templates';
import { NEGATION, termsOf } from './terms';
import type { Wording } from './text';

const LEAST_LIKENESS = 0.5;

/** One way to understand a question that fits no template. */
export interface Reading {
  kind: Kind;
  key: string;
  likeness: number;
  /** Whether the question has a term that no verified wording has. */
  saysMore: boolean;
}

const termsOfKinds = new WeakMap<Kind, Set<string>[]>();

/** The kinds whose wording is like what stands around a possible key, likeliest first. */
export function readingsOf(wording: Wording, kinds: Kind[], isKey: (text: string) => boolean): Reading[] {
  const known = kinds.map((kind) => {
    const wordings =
      termsOfKinds.get(kind) ?? kind.templates.map(({ before, after }) => termsOf([...before, ...after]));
    termsOfKinds.set(kind, wordings);
    return { kind, wordings };
  });
  const kindsWith = (term: string) => known.filter(({ wordings }) => wordings.some((terms) => terms.has(term))).length;
  const weights = new Map<string, number>();
  const weightOf = (term: string) => {
    if (!weights.has(term)) weights.set(term, Math.log(1 + kinds.length / Math.max(1, kindsWith(term))));
    return weights.get(term)!;
  };
  const weigh = (terms: Iterable<string>) => [...terms].reduce((sum, term) => sum + weightOf(term), 0);

  // What is asked must be in the template, whereas a short question may leave out much of a long template.
  const likenessOf = (asked: Set<string>, terms: Set<string>) => {
    const shared = weigh([...asked].filter((term) => terms.has(term)));
    if (shared === 0 || asked.has(NEGATION) !== terms.has(NEGATION)) return 0;
    return (shared / weigh(asked)) * (shared / weigh(terms)) ** 0.25;
  };

  const keys = stretchesOf(wording).filter(({ key }) => isKey(key));
  return keys
    .filter((own) => !keys.some((other) => other !== own && other.start <= own.start && other.end >= own.end))
    .flatMap(({ start, end, key }) => {
      // An everyday word can be a key in some table too, but it is not what the question is about.
      const own = [...termsOf(wording.tokens.slice(start, end))];
      if (key === key.toLowerCase() && own.every((term) => kindsWith(term) > 0)) return [];
      const asked = termsOf([...wording.tokens.slice(0, start), ...wording.tokens.slice(end)]);
      const saysMore = [...asked].some((term) => kindsWith(term) === 0);
      return known.map(({ kind, wordings }) => {
        const likeness = Math.max(...wordings.map((terms) => likenessOf(asked, terms)));
        return { kind, key, likeness, saysMore };
      });
    })
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness);
}
