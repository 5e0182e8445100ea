// An input and the work done on it. It is stored encrypted, and events only point at it.
import type { ErasureReceipt } from '../api/erasure';
import type { ToolBody, ToolOutcome } from '../api/tools';
import type { TriggerBody } from '../api/triggers';
import type {
  Clearance,
  InductionEntry,
  Instant,
  NewReading,
  Notification,
  Observation,
  OutcomeClaim,
  Plan,
  ReadingRevision,
  Recall,
  Reply,
  Speaker,
  Trigger,
  Utterance,
} from '../model';
import type { EventType } from './events';

/** Words as they arrived, before redaction. */
export interface RawUtterance extends Omit<Utterance, 'statements'> {
  /** For an agent's fact: what supersedes it. */
  key?: string;
  /** Given in fields and already redacted, so the words are not read for statements. */
  claims?: OutcomeClaim[];
}

export type InputRequest = { backfill: boolean } & (
  | { kind: 'message'; utterance: RawUtterance; remember: boolean; budgetChars: number }
  | { kind: 'memories'; utterances: RawUtterance[] }
  /** `idsAreNew`: none of its ids had been used when they were claimed. */
  | { kind: 'observations'; observations: NewReading[]; idsAreNew?: boolean }
  | { kind: 'correction'; readingId: string; change: ReadingCorrection }
  | { kind: 'event'; type: string; occurredAt: Instant; data?: Record<string, unknown> }
  | { kind: 'amendment'; memoryId: string; at: Instant; change: MemoryChange }
  | { kind: 'consolidation'; at: Instant; dryRun?: boolean; undo?: string }
  | { kind: 'tool'; tool: string; input: ToolBody; at: Instant }
  | { kind: 'import'; importId: string }
  | { kind: 'enrolment' }
  /** In a space: that subject was erased, and what it wrote goes too. */
  | { kind: 'departure'; writer: string }
  | { kind: 'snooze'; triggerId: string; until: Instant; repeat: boolean }
  | { kind: 'trigger'; trigger: TriggerBody }
);

export type MemoryChange =
  { action: 'delete' } | { action: 'pin'; pinned: boolean } | { action: 'correct'; text: string; speaker: Speaker };

/** Without `to`, the reading is retracted. */
export interface ReadingCorrection {
  to?: Partial<Omit<Observation, 'id' | 'metric'>>;
  reason?: string;
  /** For steps and sleep: it is about the total of the reading's day. */
  wholeDay?: boolean;
}

export type InputKind = InputRequest['kind'];

/** The event that starts work on each kind of input. */
export const ENTRY_EVENTS = {
  message: 'input.received',
  memories: 'input.received',
  observations: 'input.received',
  correction: 'input.received',
  event: 'input.received',
  import: 'input.received',
  amendment: 'input.received',
  departure: 'input.received',
  consolidation: 'window.requested',
  tool: 'tool.requested',
  enrolment: 'trigger.requested',
  snooze: 'trigger.requested',
  trigger: 'trigger.requested',
} as const satisfies Record<InputKind, EventType>;

export interface WindowLog {
  id: string;
  /** The present that the window reckoned from. */
  at: Instant;
  ranAt: Instant;
  cause: 'request' | 'schedule' | 'dry-run' | 'undo';
  /** The window that an undo took back. */
  undoes?: string;
  /** How many new memories it looked at. */
  considered: number;
  log: WindowEntry[];
}

export interface WindowEntry {
  action: 'merged' | 'linked' | 'summarised' | 'revised' | 'retired' | 'demoted' | 'restored' | 'undone' | 'kept';
  /** For a merge, the survivor and then the repeats; for a link, the later episode and then the earlier. */
  memoryIds: string[];
  /** Holds no health text. */
  reason: string;
  /** The memories' words. They are joined in on reading and never stored, so that forgetting reaches the log. */
  texts?: (string | null)[];
}

/** What the services made of an input. It outlives the input, unless that was not to be remembered. */
export interface Outcome {
  sourceIds?: string[];
  /** The places in `sourceIds` of those that had been stored before, and were left out of this input. */
  repeated?: number[];
  plan?: Plan;
  context?: Recall & { id: string };
  reply?: Reply;
  /** For each utterance. */
  induction?: InductionEntry[][];
  accepted?: number;
  duplicates?: number;
  /** Holds no value, since it outlives a "forget". */
  correction?: { id: string; status: 'corrected' | 'retracted' | 'unchanged' | 'unknown' };
  receipt?: ErasureReceipt;
  window?: WindowLog;
  tool?: ToolOutcome;
  trigger?: Trigger;
  notifications?: Notification[];
  /** Of every kind of input, unlike `notifications`: they hold no text. */
  notificationIds?: string[];
  /** What it was made under, for a restricted caller. */
  clearance?: Clearance;
  warnings?: string[];
}

/** What one step of an import, or of its undoing, does to episodes besides adding its utterances. */
export interface ImportStep {
  /** Replaced by a later version, or withdrawn. */
  retire: string[];
  restore: string[];
  erase: string[];
  /** Readings from this time on may alert and fire triggers. */
  liveFrom?: Instant;
  /** The readings that perception has stored and that may. */
  live: Observation[];
  /** The import's status once this step settles, if it is the last. */
  concludes?: 'done' | 'undone';
}

/** Everything but `outcome` is destroyed when the input settles. */
export interface Work {
  request: InputRequest;
  /** The sender's, if restricted. The services answer it from no more than this lets them see. */
  clearance?: Clearance;
  utterances?: Utterance[];
  /** The observations that this input added. */
  observations?: Observation[];
  /** The observations that it corrected or retracted. */
  revised?: ReadingRevision[];
  /** The ids of the memories and statements that this input had forgotten, and of the statements that it corrected. */
  withdrawn?: { forgotten: string[]; retracted: string[] };
  importStep?: ImportStep;
  outcome: Outcome;
}

/** The message of an input that perception has handed on for a reply. */
export function messageOf({ request, utterances: [utterance] = [] }: Work) {
  if (request.kind !== 'message' || !utterance) throw new TypeError('the input holds no perceived message');
  return {
    utterance,
    /** The words before redaction: only for red flags, which count even off the record. Never store or echo them. */
    unredacted: request.utterance.text,
    remember: request.remember,
    budgetChars: request.budgetChars,
  };
}

/** Why a message may not set or change triggers. The reply and the trigger service both go by this. */
export function barToIntentions(message: { speaker: Speaker; remember: boolean; backfill: boolean }) {
  if (message.speaker.role === 'assistant' || message.speaker.role === 'other') return 'speaker';
  return message.remember ? (message.backfill ? 'backfill' : undefined) : 'not-remembered';
}

/** The intentions to apply when the input settles. Only a message has them, since only a message is answered. */
export function intentionsOf({ request, utterances: [utterance] = [] }: Work) {
  if (request.kind !== 'message' || !utterance || barToIntentions({ ...request, speaker: utterance.speaker }))
    return [];
  return utterance.statements.filter((statement) => statement.kind === 'intention');
}
