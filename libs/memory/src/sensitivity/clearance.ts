import { CONSENT_PURPOSES, isActive, SENSITIVITY_LABELS } from '@carethread/contracts';
import type { CaregiverGrant, Clearance, Consent, ConsentPurpose, EmergencyAccess } from '@carethread/contracts';
import type { Instant, Permit, Purpose, Requester, SensitivityLabel, Subject } from '@carethread/contracts';

/** All that decides who sees what of one subject. */
export interface Terms {
  subject: Pick<Subject, 'status'>;
  /** Oldest first. */
  permits: readonly Permit[];
  /** The tenant denies what a subject has not decided on. */
  optIn: boolean;
}

/** The labels that are left out, or everything. */
type Limit = readonly SensitivityLabel[] | 'closed';

/** Staff can state any of these in a header, so none of them may open more than care does. */
const DECIDED_AS: Record<Purpose, ConsentPurpose> = {
  care: 'care',
  self: 'care',
  emergency: 'care',
  audit: 'operations',
  operations: 'operations',
  payment: 'payment',
  research: 'research',
  caregiving: 'caregiving',
};

const ON_CALL: readonly Purpose[] = ['care', 'emergency', 'operations'];

const hasEnded = ({ until }: Permit, now: Instant) => until !== undefined && until <= now;

const consentTo = (purpose: ConsentPurpose, permits: readonly Permit[]) =>
  permits.findLast((permit): permit is Consent => permit.kind === 'consent' && permit.purpose === purpose);

const limitOf = (consent: Consent, now: Instant): Limit =>
  consent.decision === 'deny' || hasEnded(consent, now) ? 'closed' : consent.withhold;

export const inForce = (permit: CaregiverGrant | EmergencyAccess, subject: Terms['subject'], now: Instant): boolean =>
  !permit.revokedAt && !hasEnded(permit, now) && (permit.kind === 'emergency' || isActive(subject));

/** Of a whole history, those that can still decide anything. */
export const standingPermits = (permits: readonly Permit[], now: Instant): Permit[] =>
  permits.filter((permit) =>
    permit.kind === 'consent' ? permit === consentTo(permit.purpose, permits) : inForce(permit, {}, now),
  );

export function permitsOutsideModel({ permits }: Pick<Terms, 'permits'>, now: Instant): boolean {
  const consent = consentTo('outside-llm', permits);
  return consent !== undefined && limitOf(consent, now) !== 'closed';
}

const heldBy = ({ principal }: Requester, { permits, subject }: Terms, now: Instant) =>
  permits.flatMap((permit) =>
    permit.kind !== 'consent' && permit.principal === principal && inForce(permit, subject, now) ? [permit] : [],
  );

function caregiverLimit(requester: Requester, terms: Terms, now: Instant): Limit {
  const grants = heldBy(requester, terms, now).filter(
    (permit): permit is CaregiverGrant => permit.kind === 'grant' && (permit.access === 'write' || !requester.changes),
  );
  const consent = consentTo('caregiving', terms.permits);
  const limit = consent ? limitOf(consent, now) : [];
  if (grants.length === 0 || limit === 'closed') return 'closed';
  return SENSITIVITY_LABELS.filter(
    (label) => limit.includes(label) || !grants.some(({ labels }) => labels.includes(label)),
  );
}

function staffLimit(requester: Requester, terms: Terms, now: Instant): Limit {
  const { purpose } = requester;
  if (purpose === 'emergency' && heldBy(requester, terms, now).some(({ kind }) => kind === 'emergency')) return [];
  // What is kept from care is not to be had by naming a purpose that the subject never thought of.
  const consent =
    consentTo(DECIDED_AS[purpose], terms.permits) ?? (terms.optIn ? undefined : consentTo('care', terms.permits));
  if (consent) return limitOf(consent, now);
  return terms.optIn ? 'closed' : [];
}

/** Undefined for a requester who may see everything. */
export function clearanceOf(requester: Requester, terms: Terms, now: Instant): Clearance | undefined {
  const { principal, role, purpose } = requester;
  if (role === 'subject') return undefined;
  const limit = (role === 'caregiver' ? caregiverLimit : staffLimit)(requester, terms, now);
  if (limit.length === 0) return undefined;
  return {
    principal,
    withheld: SENSITIVITY_LABELS.filter((label) => limit === 'closed' || limit.includes(label)),
    ...(limit === 'closed' && { closed: true }),
    ...(ON_CALL.includes(purpose) && { onCall: true }),
  };
}

export type Decision = Pick<Consent, 'purpose' | 'decision' | 'withhold' | 'until'>;

/** The decisions that `survivor` must add before it takes in the other's record, so that nothing kept back is shown. */
export function narrowingsOf(survivor: Omit<Terms, 'subject'>, other: readonly Permit[], now: Instant): Decision[] {
  return CONSENT_PURPOSES.flatMap((purpose): Decision[] => {
    const isOptIn = survivor.optIn || purpose === 'outside-llm';
    const governing = (permits: readonly Permit[]) =>
      consentTo(purpose, permits) ?? (isOptIn ? undefined : consentTo('care', permits));
    const [own, theirs] = [governing(survivor.permits), governing(other)];
    // Undecided on both records, it goes on following care.
    if (!theirs || ![own, theirs].some((one) => one?.purpose === purpose)) return [];
    if (own ? limitOf(own, now) === 'closed' : isOptIn) return [];
    if (limitOf(theirs, now) === 'closed') return [{ purpose, decision: 'deny', withhold: [] }];
    const withhold = [...new Set([...(own?.withhold ?? []), ...theirs.withhold])];
    const [until] = [own?.until, theirs.until].filter((end) => end !== undefined).sort();
    const adds = withhold.length > (own?.withhold.length ?? 0) || until !== own?.until;
    return adds ? [{ purpose, decision: 'permit', withhold, ...(until && { until }) }] : [];
  });
}
