import type { Fact, Instant } from '@carethread/contracts';

export type Conflicting = Fact & Required<Pick<Fact, 'conflict'>>;

/** The facts on which a record and the subject disagree at an instant. One about a stopped drug has ended, yet counts. */
export function conflictsAt(facts: readonly Fact[], at: Instant): Conflicting[] {
  const begun = facts.filter(({ status, validFrom }) => status !== 'retracted' && validFrom <= at);
  return begun.filter((fact): fact is Conflicting => {
    const { conflict, key, validFrom, validTo } = fact;
    if (!conflict || (conflict.until !== undefined && conflict.until <= at)) return false;
    const hasEnded = validTo !== null && validTo <= at;
    const isLatest = !begun.some((other) => other.key === key && other.validFrom > validFrom);
    return isLatest && hasEnded === (conflict.about === 'stopping');
  });
}
