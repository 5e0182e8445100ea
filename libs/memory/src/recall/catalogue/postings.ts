import { TUNING } from '../tuning';
import { isHan } from '../words/tokenise';
import type { Entry } from './entry';

const TIERS = 4;

const tierOf = (wordsPerUse: number): number => Math.min(TIERS - 1, Math.floor(Math.log2(1 + wordsPerUse / 6)));

interface Posting {
  count: number;
  /** Entries by how much the term can add to their score, most first; each tier in the order of writing. */
  tiers: (Entry[] | undefined)[];
  /** The phrases that a word begins, by their second word, so that indexing need not spell each one out. */
  phrases: Map<string, Posting> | undefined;
  /** How often the entry that is being added has it. */
  times: number;
}

function postingIn(postings: Map<string, Posting>, term: string): Posting {
  let posting = postings.get(term);
  if (!posting)
    postings.set(term, (posting = { count: 0, tiers: new Array<undefined>(TIERS), phrases: undefined, times: 0 }));
  return posting;
}

/** An inverted index that can stop early: a common term is read only where it weighs most. */
export class Postings {
  private readonly byTerm = new Map<string, Posting>();
  private entries = 0;
  private totalLength = 0;

  add(entry: Entry): void {
    this.entries += 1;
    this.totalLength += entry.length;
    const held: Posting[] = [];
    let previous: Posting | undefined;
    for (const token of entry.tokens) {
      const word = postingIn(this.byTerm, token);
      if (word.times++ === 0) held.push(word);
      const han = isHan(token);
      const phrase = previous && !han ? postingIn((previous.phrases ??= new Map<string, Posting>()), token) : undefined;
      if (phrase && phrase.times++ === 0) held.push(phrase);
      previous = han ? undefined : word;
    }
    for (const tag of entry.tags) {
      const posting = postingIn(this.byTerm, tag);
      if (posting.times === 0) held.push(posting);
      posting.times ||= 1;
    }
    const once = tierOf(entry.length);
    for (const posting of held) {
      const tier = posting.times === 1 ? once : tierOf(entry.length / posting.times);
      // Most lists stay at one entry, and an empty array would grow to seventeen places for it.
      if (!posting.tiers[tier]?.push(entry)) posting.tiers[tier] = [entry];
      posting.count += 1;
      posting.times = 0;
    }
  }

  /** Stops counting the entry. It stays in the lists, where `read` passes over it. */
  retire(entry: Entry): void {
    entry.replaced = true;
    this.entries -= 1;
    this.totalLength -= entry.length;
    for (const term of entry.terms.keys()) (this.find(term) as Posting).count -= 1;
  }

  count(term: string): number {
    return this.find(term)?.count ?? 0;
  }

  /** Inverse document frequency, scaled so that a term which nothing holds is 1. Smoothed for a new subject's few memories. */
  rarity(term: string): number {
    const size = this.entries + 20;
    return Math.log((size + 1) / (this.count(term) + 0.5)) / Math.log((size + 1) / 0.5);
  }

  /** BM25's term frequency part: 1 for one occurrence in a memory of average length. */
  impact(entry: Entry, term: string): number {
    const times = entry.terms.get(term);
    if (!times) return 0;
    const { saturation, lengthShare } = TUNING.bm25;
    const relativeLength = (entry.length * this.entries) / (this.totalLength || 1);
    return (times * (saturation + 1)) / (times + saturation * (1 - lengthShare + lengthShare * relativeLength));
  }

  /** Up to `most` entries that hold the term and began by `upTo`. */
  read(term: string, upTo: number, most: number): Entry[] {
    const found: Entry[] = [];
    for (const tier of this.find(term)?.tiers ?? []) {
      for (let index = (tier?.length ?? 0) - 1; index >= 0 && found.length < most; index--) {
        const entry = tier?.[index] as Entry;
        if (!entry.replaced && entry.time <= upTo) found.push(entry);
      }
    }
    return found;
  }

  private find(term: string): Posting | undefined {
    const whole = this.byTerm.get(term);
    const space = whole ? -1 : term.indexOf(' ');
    return space < 0 ? whole : this.byTerm.get(term.slice(0, space))?.phrases?.get(term.slice(space + 1));
  }
}
