import { MOST_CASES } from '@carethread/cases';
import type { StoredAnswer } from '@carethread/store';

const REASON = "The likeliest outcome was verified for one other subject only, and so may be that subject's own.";

const keyOf = (outcome: string) => outcome.trim().toLowerCase();

/** In a task without labels an outcome is free text. One that a single subject has is not given as another's answer. */
export class PrivateOutcomes {
  private readonly verified: { key: string; subjectId?: string }[] = [];

  learn({ outcome, subjectId }: { outcome: string; subjectId?: string }): void {
    if (this.verified.push({ key: keyOf(outcome), subjectId }) > MOST_CASES) this.verified.shift();
  }

  /** The answer as a case about that subject may have it. What a table holds is nobody's own. */
  screen(given: StoredAnswer, subjectId: string): StoredAnswer {
    const { basis, cases, encoders } = given.evidence;
    if (given.answer === null || basis === 'lookup') return given;
    const key = keyOf(given.answer);
    const [owner, ...others] = new Set(this.verified.filter((one) => one.key === key).map((one) => one.subjectId));
    if (owner === undefined || owner === subjectId || others.length > 0) return given;
    return { answer: null, confidence: 0, evidence: { basis: 'none', reason: REASON, cases, encoders } };
  }
}
