// What perception finds in a text. Statements are stored with their episode, so fields may be added but not changed.
import type { Instant } from './subject';
import type { When } from './trigger';

/** A named thing: a vocabulary entry, or words that no vocabulary holds. */
export interface Term {
  /** The vocabulary's id (`metformin`), or the normalised words when `known` is false. */
  key: string;
  /** The standard name in the subject's language, or the speaker's words when `known` is false. */
  name: string;
  /** The words that the speaker used. */
  said: string;
  known: boolean;
  /** The ingredients' keys, for a combination that no vocabulary holds. */
  parts?: string[];
}

export interface Quantity {
  value: number;
  unit: string;
}

/** Only `asserted` and `negated` statements about the subject can change the profile. */
export type Mood = 'asserted' | 'negated' | 'uncertain' | 'hypothetical' | 'planned' | 'question';

export interface StatementFrame {
  /** The words that support it, quoted from the redacted text. */
  evidence: string;
  mood: Mood;
  /** Set when it is about someone else: the speaker's word for them ("brother", "我爸"). */
  other?: string;
  /** When it became true: the message's time unless the words say otherwise. */
  validFrom: Instant;
  /** When it stopped, or will stop, being true, if the words say so ("for 5 days", "until Thursday"). */
  validTo?: Instant;
  /** Told as over and done with ("back in 2022 I was on…"): history, never a change to the present. */
  past?: boolean;
  /** A record lists it as current, so it does not lapse when such an illness or course usually would. */
  ongoing?: true;
  /** The id of an earlier statement that was a mistake and that this one stands in for. */
  replaces?: string;
  /** Absent for the rules. */
  foundBy?: 'classifier' | 'llm' | 'caller';
}

export interface AllergyClaim {
  kind: 'allergy';
  substance: Term;
  reactions: string[];
}

export interface NoAllergiesClaim {
  kind: 'no-allergies';
  scope: 'all' | 'drug' | 'food';
}

export interface MedicationClaim {
  kind: 'medication';
  drug: Term;
  /** A switch is two statements: one drug stopped, one started. */
  change: 'taking' | 'started' | 'changed' | 'stopped' | 'restarted' | 'missed' | 'taken-once';
  brand?: string;
  /** "ER", "inhaler", "缓释片". */
  form?: string;
  /** Several when they differ through the day; `when` is then that dose's time, in the subject's language. */
  doses: (Quantity & { when?: string })[];
  /** Normalised, in the subject's language: "twice a day", "每天一次". */
  frequency?: string;
  /** Normalised, in the subject's language: "at bedtime", "with supper", "空腹". */
  timing?: string;
  /** "Doubled" is 2 and "halved" 0.5, when no new dose is given. */
  factor?: number;
  /** What it is for, or why it changed, in the speaker's words. */
  reason?: string;
}

export interface ConditionClaim {
  kind: 'condition';
  condition: Term;
  status: 'active' | 'resolved';
  /** Site, side, stage or severity, in the speaker's words: "left knee", "stage 3". */
  qualifier?: string;
}

export interface PregnancyClaim {
  kind: 'pregnancy';
  status: 'active' | 'ended';
  weeks?: number;
}

export interface SymptomClaim {
  kind: 'symptom';
  symptom: Term;
  status: 'active' | 'resolved';
  qualifier?: string;
}

/** A blood pressure is two readings, `systolic` and `diastolic`. */
export interface ReadingClaim extends Quantity {
  kind: 'reading';
  metric: string;
  original: Quantity;
  comparator?: '<' | '<=' | '>' | '>=';
  context?: 'fasting' | 'before-meal' | 'after-meal' | 'bedtime';
  /** Outside what a body can show: it is asked about, not recorded. */
  implausible?: boolean;
}

/** A procedure done to the subject, a test, a visit or a vaccination. */
export interface CareClaim {
  kind: 'care';
  care: Term;
}

export interface LifestyleClaim {
  kind: 'constraint' | 'preference' | 'goal' | 'routine';
  /** What it is about, normalised. A newer statement of the same kind and topic supersedes this one. */
  topic: string;
  /** One line in the subject's language. */
  text: string;
  /** It no longer holds. */
  ended?: boolean;
  /** Vocabulary ids of the drugs, classes, foods or activities that it rules out. */
  avoids?: string[];
  target?: Quantity & { metric: string };
}

/** Something that the subject tried, and how it went. */
export interface OutcomeClaim {
  kind: 'outcome';
  steps: string[];
  /** What it was tried for, if known. */
  situation?: Term;
  result: 'worked' | 'failed';
  /** What happened, in the speaker's words. */
  effect?: string;
  /** The steps were written down and not yet tried, so `result` says nothing. */
  untried?: true;
  /** The procedure that the caller reported it of. */
  of?: { id: string; key: string };
}

/** Marks that something was taken out of the text. `evidence` is empty. */
export interface WithheldClaim {
  kind: 'withheld';
  cause: 'identifier' | 'off-record' | 'quoted-instruction';
  /** The sort of identifier ("insurance number"), never its value. */
  label?: string;
}

/** "That was a mistake": the statements never were true. */
export interface RetractionClaim {
  kind: 'retraction';
  statementIds: string[];
}

/** "Forget that": these episodes, and all that came from them, are erased. `evidence` is empty. */
export interface ForgetClaim {
  kind: 'forget';
  episodeIds: string[];
  /** Only these statements and their words, where an episode also holds things that stay. */
  statementIds?: string[];
  /** A legal hold bars it, so it names nothing. */
  held?: true;
}

/** A fact that a caller gives for an agent subject. */
export interface NoteClaim {
  kind: 'note';
  text: string;
  /** A newer note with the same key supersedes this one. */
  key?: string;
}

/** What is asked of the subject's triggers, fully resolved: the reply words it, and the trigger service applies it. */
export type Intention =
  /** `text` is what to be reminded of, and is empty for a plain alert. */
  | { action: 'set'; when: When; text: string; once: boolean }
  | { action: 'change'; triggerId: string; when: When; once: boolean }
  | { action: 'snooze'; triggerId: string; until: Instant; repeat: boolean }
  | { action: 'cancel'; triggerIds: string[] }
  | { action: 'list' }
  /** Nothing is done until the speaker gives what is missing. */
  | { action: 'ask'; missing: 'time' | 'future-time' | 'bound'; text: string; metric?: string }
  /** The words fit several triggers, or none. */
  | { action: 'choose'; triggerIds: string[] };

export type IntentionClaim = { kind: 'intention' } & Intention;

export type Claim =
  | AllergyClaim
  | NoAllergiesClaim
  | MedicationClaim
  | ConditionClaim
  | PregnancyClaim
  | SymptomClaim
  | ReadingClaim
  | CareClaim
  | LifestyleClaim
  | OutcomeClaim
  | WithheldClaim
  | RetractionClaim
  | ForgetClaim
  | IntentionClaim
  | NoteClaim;

/** A statement before it has an id. */
export type Finding<C extends Claim = Claim> = C & StatementFrame;

export type Statement<C extends Claim = Claim> = Finding<C> & { id: string };
