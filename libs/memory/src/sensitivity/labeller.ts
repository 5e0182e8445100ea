import type { Concept, Lexicon } from '@carethread/clinical';
import { SENSITIVITY_LABELS } from '@carethread/contracts';
import type { Episode, Memory, SensitivityLabel } from '@carethread/contracts';
import type { MemorySet } from '../memory-set';
import { CONCEPTS, CUES } from './words';

type Labels = readonly SensitivityLabel[];

/** A UUID or an instant. */
const WORDLESS = /^(?:[\da-f]{8}-[\da-f-]{27}|\d{4}-\d\d-\d\dT[\d:.]{8,12}Z)$/;

const labellers = new WeakMap<Lexicon, Labeller>();

const union = (lists: Labels[]): Labels =>
  SENSITIVITY_LABELS.filter((label) => lists.some((list) => list.includes(label)));

/** Every string in a value, at any depth. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

const labelsOfConcept = ({ id, broader, sensitivity }: Concept): Labels =>
  SENSITIVITY_LABELS.filter(
    (label) => label === sensitivity || CONCEPTS[label].some((listed) => listed === id || broader.includes(listed)),
  );

const sourcesOf = ({ episodeIds }: Memory, memories: MemorySet): Episode[] =>
  episodeIds.map((id) => memories.get(id)).filter((source) => source?.layer === 'L4');

/** Those that callers gave to a memory, or to what it rests on. */
export const givenLabelsOf = (memory: Memory, memories: MemorySet): SensitivityLabel[] => [
  ...union((memory.layer === 'L4' ? [memory] : sourcesOf(memory, memories)).map(({ labels = [] }) => labels)),
];

/** All that a memory says, less Carethread's own stock phrases. */
function wordsOf(memory: Memory): unknown[] {
  const shared = [memory.text, memory.authority, memory.decay, memory.fingerprint];
  if (memory.layer === 'L3') return [shared, memory.steps, memory.situation, memory.outcomes];
  if (memory.layer === 'L2') return [shared, memory.claim, memory.ending, memory.conflict];
  return [shared, memory.speaker.name, memory.given, memory.statements.map(({ evidence, ...claim }) => claim)];
}

/** An allergy to penicillin must not be lost to a prescriber for having been told in the same breath as something else. */
function speaksForItself(memory: Memory): boolean {
  if (memory.layer !== 'L2' || memory.section === 'patterns') return false;
  const { claim } = memory;
  if (claim.kind === 'medication') return claim.drug.known;
  return claim.kind === 'condition' ? claim.condition.known : claim.kind === 'allergy' || claim.kind === 'no-allergies';
}

/** Works labels out from content, so that what was stored without any, or under an older vocabulary, has them too. */
export class Labeller {
  private readonly own = new WeakMap<Memory, Labels>();

  private constructor(private readonly lexicon: Lexicon) {}

  static of(lexicon: Lexicon): Labeller {
    const labeller = labellers.get(lexicon) ?? new Labeller(lexicon);
    labellers.set(lexicon, labeller);
    return labeller;
  }

  /** Of all the words, vocabulary ids and metrics in it. A denial counts: "HIV negative" tells of a test. */
  ofValue(value: unknown): Labels {
    const strings = [...new Set(stringsIn(value))].filter((string) => !WORDLESS.test(string));
    const text = strings.join(' ; ').normalize('NFKC');
    const concepts = [
      ...strings.flatMap((id) => this.lexicon.get(id) ?? []),
      ...this.lexicon.find(text).flatMap(({ concept, ambiguous }) => (ambiguous ? [] : concept)),
    ];
    const cued = CUES.flatMap(({ label, pattern }) => (pattern.test(text) ? label : []));
    return union([cued, ...concepts.map(labelsOfConcept)]);
  }

  /** Its own, and those that pass to it from the episodes that it rests on. */
  ofMemory(memory: Memory, memories: MemorySet): Labels {
    const inherited = sourcesOf(memory, memories).map((source) =>
      speaksForItself(memory) ? source.given && this.ofValue(source.given) : this.ownOf(source),
    );
    return union([this.ownOf(memory), givenLabelsOf(memory, memories), ...inherited.map((labels) => labels ?? [])]);
  }

  /** Kept for as long as that revision is. */
  ownOf(memory: Memory): Labels {
    const labels = this.own.get(memory) ?? this.ofValue(wordsOf(memory));
    this.own.set(memory, labels);
    return labels;
  }
}
