import type { ConceptKind } from '../concept';
import { entriesOf, rowsOf } from '../rows';
import fillers from './fillers.tsv?raw';
import type { Name, NameIndex } from './name-index';
import type { Token } from './tokens';

export interface Match {
  names: readonly Name[];
  /** The index of its last token. */
  last: number;
  misspelt?: boolean;
}

const JOINER = /^[ \u00a0\u3000\-‐‑–/+&'’]{0,3}$/;
const FILLERS = new Set(rowsOf(fillers).flatMap(([, words]) => entriesOf(words)));
const MOST_FILLERS = 3;
const SHORTEST_SPLIT_KEY = 7;
const SHORTEST_SPLIT_PIECE = 3;

/** The longest name that starts at token `first`. A blocked phrase is a match with no names. */
export function exactMatch(index: NameIndex, text: string, tokens: readonly Token[], first: number): Match | undefined {
  const start = tokens[first]?.start ?? 0;
  const forms: string[] = [];
  let path = index.start;
  let skipped = 0;
  let best: Match | undefined;
  for (let at = first, token = tokens[at]; token; token = tokens[++at]) {
    if (at > first && !joined(text, tokens[at - 1], token)) break;
    const next = index.step(path, token.form);
    for (const { form, names: known } of next.found) {
      const said = text.slice(start, token.end);
      const names = known.filter((name) => fits(name, [...forms, form], said) && (skipped === 0 || takesFillers(name)));
      if (names.length === 0 && (known.length > 0 || skipped > 0)) continue;
      best = { names, last: at };
      break;
    }
    if (next.open) {
      forms.push(token.form);
      path = next;
    } else if (at === first || !FILLERS.has(token.form) || ++skipped > MOST_FILLERS) break;
  }
  return best;
}

function takesFillers({ concept }: Name): boolean {
  const kinds: ConceptKind[] = ['symptom', 'care'];
  return kinds.includes(concept.kind) || concept.broader.includes('injury');
}

function joined(text: string, before: Token | undefined, token: Token): boolean {
  if (!before) return false;
  const gap = text.slice(before.end, token.start);
  // Between Han characters a space is punctuation.
  if (before.han && token.han) return gap === '' || gap === '/' || gap === '-';
  return gap === ' ' || JOINER.test(gap) || (/^\. ?$/.test(gap) && /^(?:[a-z]|st|vit)$/.test(before.form));
}

function fits(name: Name, forms: readonly string[], said: string): boolean {
  if (name.cased && !said.startsWith(name.written) && said !== name.written.toUpperCase()) return false;
  if (forms.length === 1 || name.words === forms.join(' ') || !said.includes(' ')) return true;
  // "Head ache" is a headache, but "as a" is not ASA.
  const words = name.words.split(' ');
  return (
    forms.join('').length >= SHORTEST_SPLIT_KEY &&
    forms.every((form) => form.length >= SHORTEST_SPLIT_PIECE || words.includes(form))
  );
}
