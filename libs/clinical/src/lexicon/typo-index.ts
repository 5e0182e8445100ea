import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import type { ConceptKind } from '../concept';
import { isEnglishWord } from './english-words';
import type { Name, NameIndex } from './name-index';

const KINDS: readonly ConceptKind[] = ['drug', 'drug-class', 'condition', 'symptom', 'measurement'];
const SHORTEST = 6;
const LONGEST = 24;
/** Short brands lie one letter from many people's and places' names. */
const SHORTEST_BRAND = 7;
const SHORTEST_FOR_TWO_EDITS = 9;

/** Finds the one name that a misspelt word can mean. The first letter must be right. */
export class TypoIndex {
  private readonly shelves = new Map<string, string[]>();
  private readonly seen = new LRUCache<string, readonly Name[]>({ max: 10_000 });

  constructor(private readonly index: NameIndex) {
    for (const key of index.keys) {
      if (!couldBeTypo(key) || this.namesOf(key).length === 0) continue;
      const label = `${key[0]}${key.length}`;
      const shelf = this.shelves.get(label);
      if (shelf) shelf.push(key);
      else this.shelves.set(label, [key]);
    }
  }

  /** `form` is the folded spelling of `word`. */
  nearest(form: string, word: string): readonly Name[] {
    if (!couldBeTypo(form)) return [];
    let names = this.seen.get(form);
    if (!names) this.seen.set(form, (names = this.search(form)));
    return names.length > 0 && isEnglishWord(word) ? [] : names;
  }

  private search(form: string): readonly Name[] {
    const limit = form.length >= SHORTEST_FOR_TWO_EDITS ? 2 : 1;
    let least = limit;
    let nearest: Name[][] = [];
    for (let length = form.length - limit; length <= form.length + limit; length++) {
      for (const key of this.shelves.get(`${form[0]}${length}`) ?? []) {
        const edits = editsBetween(form, key);
        if (edits > least || (edits === 2 && !couldBeTwoSlips(form, key))) continue;
        if (edits < least) [least, nearest] = [edits, []];
        nearest.push(this.namesOf(key));
      }
    }
    const [first = [], ...rivals] = nearest;
    return rivals.every((names) => names[0]?.concept.id === first[0]?.concept.id) ? first : [];
  }

  private namesOf(key: string): Name[] {
    return (this.index.get(key) ?? []).filter(
      (name) =>
        KINDS.includes(name.concept.kind) &&
        !name.ambiguous &&
        !name.cased &&
        !name.words.includes(' ') &&
        (!name.brand || key.length >= SHORTEST_BRAND),
    );
  }
}

export function couldBeTypo(word: string): boolean {
  return word.length >= SHORTEST && word.length <= LONGEST && /^[a-z]+$/.test(word);
}

/** Levenshtein distance, with one swap of neighbours counted as a single edit. */
function editsBetween(word: string, name: string): number {
  const plain = distance(word, name);
  if (plain < 2 || plain > 3) return plain;
  for (let at = 1; at < word.length - 1; at++) {
    const swapped = word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
    if (distance(swapped, name) === plain - 2) return plain - 1;
  }
  return plain;
}

/** Drugs of one family are often two consonants apart, so two edits count only between words that sound alike. */
function couldBeTwoSlips(word: string, name: string): boolean {
  const sound = (text: string) =>
    text
      .replace(/ph/g, 'f')
      .replace(/[cz]/g, 's')
      .replace(/[aeiouyh]/g, '')
      .replace(/(.)\1/g, '$1');
  return sound(word) === sound(name);
}
