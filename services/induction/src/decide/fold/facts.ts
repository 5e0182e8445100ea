import type { Claim, Decay, Fact, Subject } from '@carethread/contracts';
import { daysBetween } from './days';
import { givenOf, provenanceOf } from './provenance';
import { endOf, type Period } from './timeline';
import { factText } from './wording';

const FILING: Partial<Record<Claim['kind'], [section: Fact['section'], reasoning: string]>> = {
  allergy: ['allergies', 'An allergy bears on every later plan, and does not lapse.'],
  'no-allergies': ['allergy-status', 'Having no known allergies differs from never having been asked.'],
  medication: ['medications', 'A current medication bears on advice and on interactions.'],
  condition: ['conditions', 'A condition bears on advice for as long as it lasts.'],
  pregnancy: ['conditions', 'Pregnancy changes what is safe, until term.'],
  constraint: ['constraints', 'Plans must keep within this constraint.'],
  preference: ['preferences', 'Advice should follow this preference.'],
  goal: ['goals', 'Progress is measured against this goal.'],
  routine: ['routines', 'Advice should fit this routine.'],
};

export function factOf(period: Period, subject: Subject): Fact {
  const { id, key, claim, supports, denials, end, lapse } = period;
  const [section, reasoning] = FILING[claim.kind] ?? ['notes', 'The caller asked for it to be kept.'];
  const conflict = period.disputed && end?.cause === 'stopped' ? " It was stopped against a clinician's record." : '';
  return {
    id,
    layer: 'L2',
    key,
    section,
    claim,
    text: factText(period, subject),
    reasoning: (givenOf(supports, 'reasoning') ?? reasoning) + conflict,
    ...provenanceOf(supports, denials, end?.by),
    decay: givenOf(supports, 'decay') ?? decayOf(period),
    lastUsedAt: givenOf(supports, 'usedAt'),
    validFrom: period.from,
    validTo: endOf(period) ?? null,
    ending: end ? { cause: end.cause, reason: end.reason } : lapse && { cause: 'lapsed' },
    conflict: conflictOf(period, subject),
    status: period.disputed ? 'disputed' : 'active',
    links: end?.successor ? [{ type: 'superseded-by', to: end.successor.id }] : [],
  };
}

function conflictOf(period: Period, subject: Subject): Fact['conflict'] {
  if (!period.conflict) return undefined;
  const { statement, episode } = period.conflict;
  return {
    about: period.end ? 'stopping' : 'dose',
    recorded: factText({ ...period, claim: statement, disputed: false }, subject),
    episodeId: episode.id,
    until: statement.validTo,
  };
}

function decayOf({ claim, lapse, from }: Period): Decay {
  if (claim.kind === 'allergy') return { type: 'never' };
  if (!lapse) return { type: 'when-superseded' };
  return { type: 'after', duration: `P${Math.ceil(daysBetween(from, lapse.at))}D` };
}
