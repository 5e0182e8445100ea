import type { Quarantined } from '@carethread/contracts';
import type { Match } from '@carethread/store';
import type { Patient } from './parcel';

export interface Doubt {
  reason: Quarantined['reason'];
  suspectId?: string;
}

/** Records go to a subject only if their identifiers lead to exactly one, and nothing speaks against it. */
export function destinationOf({ identifiers, birthDate }: Patient, matches: Match[]): Match | Doubt {
  const [match, another] = matches;
  if (identifiers.length === 0) return { reason: 'no-identifier' };
  if (!match) return { reason: 'unmatched' };
  if (another) return { reason: 'several-subjects', suspectId: match.subjectId };
  const born = match.subject.birthDate;
  // A wrong date of birth is often why a second chart was opened, so a merge overrules it.
  const differs = birthDate && born && !born.startsWith(birthDate) && !match.mergeId;
  return differs ? { reason: 'birth-date-differs', suspectId: match.subjectId } : match;
}
