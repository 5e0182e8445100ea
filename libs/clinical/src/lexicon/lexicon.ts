import type { Concept, ConceptKind, Mention } from '../concept';
import { entriesOf, rowsOf } from '../rows';
import { merge } from '../vocabulary/merge';
import { standardConcepts } from '../vocabulary/standard';
import blocked from './blocked-phrases.tsv?raw';
import { exactMatch, type Match } from './exact-match';
import { NameIndex } from './name-index';
import { SoundIndex } from './sound-index';
import { plainLetters, type Token, tokensOf } from './tokens';
import { couldBeTypo, TypoIndex } from './typo-index';

const BLOCKED = rowsOf(blocked).flatMap(([, phrases]) => entriesOf(phrases));

/** A set of concepts, and the means to find them in English, Chinese or mixed text. Immutable. */
export class Lexicon {
  private static bundled?: Lexicon;
  private readonly byId = new Map<string, Concept[]>();
  private readonly byBroader = new Map<string, Concept[]>();
  private index?: NameIndex;
  private typos?: TypoIndex;
  private sounds?: SoundIndex;

  private constructor(readonly concepts: readonly Concept[]) {
    for (const concept of concepts) {
      file(this.byId, concept.id, concept);
      for (const id of concept.broader) file(this.byBroader, id, concept);
    }
  }

  static standard(): Lexicon {
    return (Lexicon.bundled ??= new Lexicon(standardConcepts()));
  }

  extend(concepts: readonly Concept[]): Lexicon {
    return new Lexicon(merge(this.concepts, concepts));
  }

  /** Mentions in order of position. The longest name wins, and gives one mention for each concept that it names. */
  find(text: string): Mention[] {
    const index = (this.index ??= new NameIndex(this.concepts, BLOCKED));
    const tokens = tokensOf(text);
    const mentions: Mention[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const exact = exactMatch(index, text, tokens, at);
      const heard = tokens[at]?.han ? (this.sounds ??= new SoundIndex(index)).match(tokens, at) : undefined;
      const match =
        heard && heard.last > (exact?.last ?? -1) ? heard : (exact ?? this.misspelling(index, text, tokens[at], at));
      if (!match) continue;
      mentions.push(...mentionsOf(match, text, tokens[at]?.start ?? 0, tokens[match.last]?.end ?? 0));
      at = match.last;
    }
    return mentions;
  }

  get(id: string, kind?: ConceptKind): Concept | undefined {
    return this.byId.get(id)?.find((concept) => kind === undefined || concept.kind === kind);
  }

  /** Everything under a concept, at any depth. */
  narrower(id: string): Concept[] {
    return [...(this.byBroader.get(id) ?? [])];
  }

  private misspelling(index: NameIndex, text: string, token: Token | undefined, at: number): Match | undefined {
    if (!token || token.han || !couldBeTypo(token.form)) return undefined;
    const word = plainLetters(text.slice(token.start, token.end).replace(/['’]s$/, ''));
    const names = (this.typos ??= new TypoIndex(index)).nearest(token.form, word);
    return names.length > 0 ? { names, last: at, misspelt: true } : undefined;
  }
}

function file(shelves: Map<string, Concept[]>, id: string, concept: Concept): void {
  const shelf = shelves.get(id);
  if (shelf) shelf.push(concept);
  else shelves.set(id, [concept]);
}

function mentionsOf(match: Match, text: string, start: number, end: number): Mention[] {
  return match.names
    .filter((name, at) => match.names.findIndex((other) => other.concept === name.concept) === at)
    .map((name) => ({
      concept: name.concept,
      start,
      end,
      said: text.slice(start, end),
      ...(name.brand && { brand: name.written }),
      ...(match.misspelt && { misspelt: true }),
      ...(name.ambiguous && { ambiguous: true }),
    }));
}
