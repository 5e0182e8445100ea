// The stored shape of a subject's memory (L2 to L4). Fields may be added but not changed.
import type { Contribution } from './space';
import type { Claim, Statement, Term } from './statement';
import type { Instant, Speaker } from './subject';
import type { Utterance } from './utterance';

/** Durations are ISO 8601 (`P30D`). */
export type Decay =
  | { type: 'never' }
  | { type: 'after'; duration: string }
  | { type: 'when-superseded' }
  | { type: 'when-unused'; duration: string }
  | { type: 'on-event'; event: string };

export interface Priority {
  /** 0 to 1. */
  value: number;
  setBy: string;
}

/** The situation in which a memory was made. */
export interface Fingerprint {
  /** The task stack, outermost first. */
  tasks: string[];
  /** Vocabulary ids, metrics, and the entities that the caller named. */
  entities: string[];
  /** On the subject's clock; Monday is 1. */
  time: { hour: number; weekday: number };
  confidence: number;
}

export interface Evidence {
  sourceId: string;
  at: Instant;
  authority: string;
  /** Tells two speakers of one authority apart. */
  name?: string;
  stance: 'supports' | 'contradicts';
  /** The factor, 0 to 1, by which the deployment has demoted this source. */
  demotion?: number;
  /** In a space: the subject that wrote it, which is one voice under whatever authority. */
  writer?: string;
  /** It only repeats another writer, so it confirms nothing. */
  echo?: true;
}

export interface Link {
  type: 'supports' | 'contradicts' | 'follows' | 'followed-by' | 'superseded-by' | 'corrected-by' | 'merged-into';
  to: string;
  /** The other memory's word, which counts for or against this one for as long as the link lasts. */
  voice?: Evidence;
}

interface MemoryFrame {
  id: string;
  /** One normalised line for a fact; the kept words for an episode. */
  text: string;
  /** Why it was kept. */
  reasoning: string;
  /** On whose word: a speaker's role, `record`, `device`, `inferred`, or a name that the caller gave. */
  authority: string;
  /** 0 to 1, as first given. `trustAt` gives the figure for an instant. */
  trust: number;
  decay: Decay;
  priority?: Priority;
  pinned?: boolean;
  /** In a space: the subject that first wrote it. */
  writer?: string;
  /** Never stored: within a recall that spans spaces, the one that it is from. */
  space?: string;
  /** When a recall last admitted it. Only `when-unused` decay reads it. */
  lastUsedAt?: Instant;
  /** When the event that its `on-event` decay waits for happened. */
  decayedAt?: Instant;
  /** When it was true. `validTo` is exclusive, and null while no end is known. */
  validFrom: Instant;
  validTo: Instant | null;
  /** `merged` lives on in the memory that it links to; `retracted` never was true. */
  status: 'active' | 'disputed' | 'merged' | 'retracted';
  /** The caller's ids of the messages or memories that it came from. */
  sourceIds: string[];
  /** The episodes that it rests on: forgetting one of them reaches this memory. Empty for an episode. */
  episodeIds: string[];
  evidence: Evidence[];
  links: Link[];
  fingerprint: Fingerprint;
}

export const PROFILE_SECTIONS = [
  'allergies',
  'medications',
  'conditions',
  'constraints',
  'preferences',
  'goals',
] as const;

export type ProfileSection = (typeof PROFILE_SECTIONS)[number];

/** One period in which something held. A new dose is a new fact with the same key. */
export interface Fact extends MemoryFrame {
  layer: 'L2';
  /** What it is about, such as `medication:metformin`. At most one fact of a key is valid at an instant. */
  key: string;
  section: ProfileSection | 'routines' | 'notes' | 'allergy-status' | 'patterns';
  /** The state in this period, with what later statements left unsaid filled in from earlier ones. */
  claim: Claim;
  /** Why it ended, once it has. */
  ending?: { cause: 'stopped' | 'superseded' | 'resolved' | 'lapsed' | 'removed'; reason?: string };
  /** A record still says otherwise: `recorded` is its regimen as one line, and `until` its own end. */
  conflict?: { about: 'stopping' | 'dose'; recorded: string; episodeId: string; until?: Instant };
}

/** A day on which a pattern was put to the test. */
export interface Occasion {
  /** On the subject's clock. */
  date: string;
  /** In the metric's standard unit. */
  value: number;
  episodeIds: string[];
}

/** A general rule that consolidation inferred: a metric runs higher or lower with some factor. */
export interface Pattern extends Fact {
  section: 'patterns';
  /** Absent once the pattern was deleted, which leaves only its id, so that no window infers it again. */
  association?: {
    metric: string;
    context?: string;
    factor: string;
    /** Days from the factor to the reading. */
    lag: 0 | 1;
    direction: 'higher' | 'lower';
    support: Occasion[];
    counterExamples: Occasion[];
    /** The likelihood ratio against chance. */
    eValue: number;
    /** The window that wrote this revision. */
    windowId: string;
    /** After an undo, windows leave it alone until it has this many occasions. */
    resumesAt?: number;
  };
}

export const isPattern = (memory: Memory): memory is Pattern => memory.layer === 'L2' && memory.section === 'patterns';

export interface Procedure extends MemoryFrame {
  layer: 'L3';
  key: string;
  steps: string[];
  situation?: Term;
  /** `failed` is kept so that it is not suggested again. `untried` steps were written down, and have no outcome yet. */
  standing: 'works' | 'failed' | 'untried';
  outcomes: { at: Instant; result: 'worked' | 'failed'; effect?: string; sourceId: string }[];
}

export interface Episode extends MemoryFrame {
  layer: 'L4';
  speaker: Speaker;
  /** What perception found in it. Facts and procedures are derived from these alone. */
  statements: Statement[];
  /** The ids of its statements that were later corrected or retracted. */
  retracted: string[];
  /** What the caller said about it, which the facts that rest on it inherit. */
  given?: Utterance['given'];
  labels?: Utterance['labels'];
  imported?: Utterance['imported'];
  contribution?: Contribution;
  /** The case that it stands for, which is erased with it. */
  case?: { task: string; id: string };
  /** What a window did to it and was undone, which later windows therefore leave undone. */
  undone?: ('merged' | 'linked')[];
}

export type Memory = Fact | Procedure | Episode;

export interface InductionEntry {
  decision: 'profile' | 'procedure' | 'episode' | 'exclude';
  reason: string;
  memoryId?: string;
  /** The kind of statement; absent for the text as a whole. */
  kind?: Claim['kind'];
}
