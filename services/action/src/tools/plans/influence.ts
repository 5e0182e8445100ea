import type { Memory } from '@carethread/contracts';

/** One reason for a plan to be as it is. */
export interface Influence {
  /** How the reply names it. */
  label: string;
  /** Absent when it comes from the message being answered. */
  source?: Memory;
  /** The label already says what it rules out. */
  speaksForItself?: boolean;
  /** The caller may not see its source, so a plan does not list it among its reasons. */
  withheld?: boolean;
  allergy?: boolean;
  avoid?: string[];
  favour?: string[];
  /** Nothing else may be planned. */
  only?: string[];
  /** The hardest effort, and the longest session, allowed. */
  effort?: number;
  minutes?: number;
  /** The key of a line of wording that the reply must carry. */
  note?: string;
  /** No plan may be made. */
  stop?: boolean;
}

export const allows = (influences: readonly Influence[], contents: ReadonlySet<string>): boolean =>
  influences.every(
    ({ avoid = [], only }) => !avoid.some((id) => contents.has(id)) && (!only || only.some((id) => contents.has(id))),
  );
