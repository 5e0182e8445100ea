import type { Concept, ConceptKind, Lexicon } from '@carethread/clinical';
import type { Memory } from '@carethread/contracts';
import { hasCue } from '../words/cues';
import { isHan, tokenise } from '../words/tokenise';

/** What recall knows of one memory before any question is asked. */
export interface Entry {
  memory: Memory;
  readonly time: number;
  /** Its words, in order. */
  readonly tokens: readonly string[];
  /** Its concepts, entities and tasks, as terms. */
  readonly tags: readonly string[];
  /** How often it has each word, phrase and tag. */
  readonly terms: ReadonlyMap<string, number>;
  /** In words, taking a Han character as about two thirds of one. */
  readonly length: number;
  readonly asks: boolean;
  readonly dated: boolean;
  readonly numeric: boolean;
  vector?: Float32Array;
  /** The turns on either side, however long the pause. */
  previous?: Entry;
  next?: Entry;
  /** A revision with other words or another date has taken its place. */
  replaced?: boolean;
}

// Concepts share the postings with words, under prefixes that no word can have.
export const conceptTerm = (id: string): string => `#${id}`;
export const relatedTerm = (id: string): string => `~${id}`;
export const kindTerm = (kind: ConceptKind): string => `~:${kind}`;
export const entityTerm = (entity: string): string => `@${entity.toLowerCase()}`;
export const taskTerm = (task: string): string => `@@${task}`;

const isWord = (term: string): boolean => !/^[#~@]| /.test(term);

const wordsByEntry = new WeakMap<Entry, string[]>();

/** Its terms that are words, in order. Picked out on first need, as most memories never reach a shortlist. */
export function wordsOf(entry: Entry): readonly string[] {
  let words = wordsByEntry.get(entry);
  if (!words) wordsByEntry.set(entry, (words = [...entry.terms.keys()].filter(isWord)));
  return words;
}

export function phrasesOf(tokens: readonly string[]): string[] {
  const phrases: string[] = [];
  for (let index = 1; index < tokens.length; index++) {
    const first = tokens[index - 1] as string;
    const second = tokens[index] as string;
    if (!isHan(first) && !isHan(second)) phrases.push(`${first} ${second}`);
  }
  return phrases;
}

/** A mention of warfarin is also one of anticoagulants, and bears on what warfarin treats. */
const termsOfConcept = ({ id, broader, related }: Concept): string[] => [
  ...[id, ...broader].map(conceptTerm),
  ...related.map(relatedTerm),
];

function tagsIn(text: string, lexicon: Lexicon): string[] {
  return lexicon
    .find(text)
    .flatMap(({ concept, ambiguous }) => [...termsOfConcept(concept), ...(ambiguous ? [] : [kindTerm(concept.kind)])]);
}

function countTerms(tokens: readonly string[], tags: readonly string[]): Map<string, number> {
  const terms = new Map<string, number>();
  for (const term of [...tokens, ...phrasesOf(tokens)]) terms.set(term, (terms.get(term) ?? 0) + 1);
  for (const tag of tags) if (!terms.has(tag)) terms.set(tag, 1);
  return terms;
}

export const termsIn = (text: string, lexicon: Lexicon): Map<string, number> =>
  countTerms(tokenise(text), tagsIn(text, lexicon));

/** The words of a task's id, less the parts that were generated. */
export const nameOfTask = (task: string): string[] =>
  task.split(/[^\p{L}\p{N}]+/u).flatMap((part) => (/\d/.test(part) ? [] : tokenise(part)));

function tagsOf(memory: Memory, text: string, lexicon: Lexicon): string[] {
  // An allergy or a constraint names a drug that is not taken.
  const untaken = memory.layer === 'L2' && memory.section !== 'medications' && memory.section !== 'notes';
  const tags = tagsIn(text, lexicon).filter((tag) => !untaken || tag !== kindTerm('drug'));
  const { entities, tasks } = memory.fingerprint;
  for (const entity of entities) {
    const concept = lexicon.get(entity);
    tags.push(entityTerm(entity), ...(concept ? termsOfConcept(concept) : []));
  }
  // What is said within a task seldom repeats the task's name, which a question from outside it has to use.
  return [...tags, ...tasks.flatMap(nameOfTask), ...tasks.slice(-1).map(taskTerm)];
}

/** Works out only what the indexes need. The rest waits for a question, which most of a long history never gets. */
class LazyEntry implements Entry {
  readonly time: number;
  readonly tokens: readonly string[];
  readonly tags: readonly string[];
  readonly length: number;
  readonly asks: boolean;
  readonly numeric: boolean;
  private readonly text: string;
  private counted?: Map<string, number>;
  private holdsDate?: boolean;

  constructor(
    public memory: Memory,
    lexicon: Lexicon,
  ) {
    this.text = memory.layer === 'L3' ? `${memory.situation?.name ?? ''} ${memory.text}` : memory.text;
    this.time = Date.parse(memory.validFrom);
    this.tokens = tokenise(this.text);
    this.tags = tagsOf(memory, this.text, lexicon);
    this.length = this.tokens.reduce((sum, token) => sum + (isHan(token) ? 0.4 : 1), 0);
    this.asks = /[?？]/.test(this.text);
    this.numeric = /\d/.test(this.text);
  }

  get terms(): ReadonlyMap<string, number> {
    return (this.counted ??= countTerms(this.tokens, this.tags));
  }

  get dated(): boolean {
    return (this.holdsDate ??= hasCue(this.text, 'dated'));
  }
}

export const entryOf = (memory: Memory, lexicon: Lexicon): Entry => new LazyEntry(memory, lexicon);

/** Newest first, then by content, so that no order rests on a generated id. */
export function compareEntries(a: Entry, b: Entry): number {
  if (a.time !== b.time) return b.time - a.time;
  const keyOf = ({ memory }: Entry) => memory.layer + memory.text;
  return Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b));
}
