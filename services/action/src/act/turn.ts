import type { Lexicon, RuleBook } from '@carethread/clinical';
import type { Plan, ReadSeries, Recall, Subject, Trigger, Utterance } from '@carethread/contracts';
import type { KnowledgeIndex } from '@carethread/knowledge';
import type { MemorySet } from '@carethread/memory';
import type { Section, Voice } from '../compose';

/** `memories` and `series` do not yet hold the utterance being answered. */
export interface ActRequest {
  subject: Subject;
  utterance: Utterance;
  remember: boolean;
  backfill?: boolean;
  /** The subject's triggers, before the utterance has changed any. */
  triggers?: readonly Trigger[];
  plan: Plan;
  context: Recall;
  memories: MemorySet;
  /** For a restricted caller: all of them, for cautions that name nothing. */
  wholeMemories?: MemorySet;
  lexicon: Lexicon;
  series: ReadSeries;
  rules?: RuleBook;
  knowledge?: KnowledgeIndex;
  /** An earlier input of this subject failed, so the reply must say that memory may be incomplete. */
  incomplete?: boolean;
  /** The message overtook backfill, so the reply must say so too. */
  overtook?: boolean;
}

export interface Turn extends ActRequest {
  voice: Voice;
}

/** Adds its section to the reply, or nothing. `earlier` holds the sections that come before it. */
export type ReplyPart = (turn: Turn, earlier: readonly Section[]) => Section | undefined | Promise<Section | undefined>;
