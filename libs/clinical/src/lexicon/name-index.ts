import type { Concept } from '../concept';
import { singularsOf, tokensOf } from './tokens';

/** One way to write a concept. */
export interface Name {
  concept: Concept;
  written: string;
  /** Its folded words, separated by spaces. */
  words: string;
  brand: boolean;
  ambiguous: boolean;
  cased: boolean;
}

/** Some words in a row, as the beginning of a name. */
export interface Path {
  stem: string;
  /** Some key begins with it. */
  open: boolean;
  /** The keys that it spells, with its last word as it is and then as a singular. */
  found: readonly { form: string; names: readonly Name[] }[];
  next?: Map<string, Path>;
}

const DEAD_END: Path = { stem: '', open: false, found: [] };
const MOST_STEPS = 100_000;

/** Names by their folded spelling without spaces. The sorted keys serve as a trie, at a fraction of its cost to build. */
export class NameIndex {
  private readonly names = new Map<string, Name[]>();
  private root: Path = { stem: '', open: true, found: [] };
  private steps = 0;
  readonly keys: readonly string[];

  /** `blocked` phrases are keys with no names: they match, and so hide the names inside them. */
  constructor(concepts: readonly Concept[], blocked: readonly string[]) {
    for (const phrase of blocked) this.names.set(formsOf(phrase).join(''), []);
    for (const concept of concepts) {
      for (const name of new Set([concept.name.en, concept.name.zh, ...concept.synonyms]))
        this.add(concept, name, false);
      for (const brand of concept.brands) this.add(concept, brand, true);
    }
    this.keys = [...this.names.keys()].sort();
  }

  get(key: string): readonly Name[] | undefined {
    return this.names.get(key);
  }

  /** Where every name starts. It remembers the steps taken from it, up to a limit, as texts repeat their words. */
  get start(): Path {
    if (this.steps > MOST_STEPS) [this.root, this.steps] = [{ stem: '', open: true, found: [] }, 0];
    return this.root;
  }

  step(from: Path, form: string): Path {
    let path = from.next?.get(form);
    if (!path) {
      const found = [form, ...singularsOf(form)].flatMap((spelling) => {
        const names = this.get(from.stem + spelling);
        return names ? { form: spelling, names } : [];
      });
      const open = this.hasPrefix(from.stem + form);
      path = open || found.length > 0 ? { stem: from.stem + form, open, found } : DEAD_END;
      (from.next ??= new Map()).set(form, path);
      this.steps += 1;
    }
    return path;
  }

  hasPrefix(prefix: string): boolean {
    let low = 0;
    let high = this.keys.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.keys[middle] ?? '') < prefix) low = middle + 1;
      else high = middle;
    }
    return this.keys[low]?.startsWith(prefix) ?? false;
  }

  private add(concept: Concept, written: string, brand: boolean): void {
    if (concept.silentNames?.includes(written)) return;
    const ambiguous = concept.ambiguousNames?.includes(written) ?? false;
    const cased = concept.casedNames?.includes(written) ?? false;
    for (const forms of spellingsOf(written, brand || ambiguous)) {
      const key = forms.join('');
      if (key === '') continue;
      const name = { concept, written, words: forms.join(' '), brand, ambiguous, cased };
      const others = this.names.get(key);
      if (others) others.push(name);
      else this.names.set(key, [name]);
    }
  }
}

function formsOf(phrase: string): string[] {
  return tokensOf(phrase).map((token) => token.form);
}

function spellingsOf(written: string, fixed: boolean): string[][] {
  const forms = formsOf(written);
  const spellings = [forms];
  if (fixed || forms.length < 2) return spellings;
  if (written.includes("'s ")) spellings.push(formsOf(written.replace("'s ", ' ')));
  // Only in a phrase: "swollen ankle" is still the symptom, but a "hive" or a "pile" is not.
  const singular = singularsOf(forms.at(-1) ?? '').at(-1);
  if (singular) spellings.push([...forms.slice(0, -1), singular]);
  return spellings;
}
