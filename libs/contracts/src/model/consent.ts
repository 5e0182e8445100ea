import type { KeyRole, Purpose } from './access';
import type { Instant } from './subject';

export const SENSITIVITY_LABELS = ['mental-health', 'reproductive-health', 'hiv', 'substance-use', 'genetics'] as const;

export type SensitivityLabel = (typeof SENSITIVITY_LABELS)[number];

/** What a subject can decide on: the purposes of other people, and the use of a language model that others run. */
export const CONSENT_PURPOSES = ['care', 'operations', 'payment', 'research', 'caregiving', 'outside-llm'] as const;

export type ConsentPurpose = (typeof CONSENT_PURPOSES)[number];

interface PermitFrame {
  id: string;
  at: Instant;
  by: { principal?: string; role: KeyRole };
}

/** It stands until the next one for its purpose. */
export interface Consent extends PermitFrame {
  kind: 'consent';
  purpose: ConsentPurpose;
  decision: 'permit' | 'deny';
  withhold: SensitivityLabel[];
  /** From then on a permit counts as a denial. */
  until?: Instant;
}

export interface CaregiverGrant extends PermitFrame {
  kind: 'grant';
  principal: string;
  access: 'read' | 'write';
  /** What it opens besides all that has no label. */
  labels: SensitivityLabel[];
  until?: Instant;
  revokedAt?: Instant;
}

export interface EmergencyAccess extends PermitFrame {
  kind: 'emergency';
  principal: string;
  reason?: string;
  until: Instant;
  revokedAt?: Instant;
}

export type Permit = Consent | CaregiverGrant | EmergencyAccess;

/** Who is using a subject's record, and why. */
export interface Requester {
  /** Absent for the tenant's topics and webhooks. */
  principal?: string;
  role: KeyRole;
  purpose: Purpose;
  changes?: boolean;
  /** It is refused unless it may see at least this much of the record. */
  needs?: 'some' | 'all';
}

/** Whoever is behind the tenant's topics and webhooks. */
export const TENANT_SYSTEMS: Requester = { role: 'service', purpose: 'care' };

/** What a restricted caller may see of one subject. A caller who may see everything has none. */
export interface Clearance {
  principal?: string;
  withheld: SensitivityLabel[];
  /** What has no label is withheld too. */
  closed?: true;
  /** It answers alerts, so it learns that an urgent one exists even when it may not read it. */
  onCall?: true;
}

/** Whether what was put together under `made` may be shown again under `now`. */
export const mayReread = (made: Clearance | undefined, now: Clearance | undefined): boolean =>
  !now ||
  (made !== undefined &&
    made.principal === now.principal &&
    (made.closed === true || !now.closed) &&
    now.withheld.every((label) => made.withheld.includes(label)));
