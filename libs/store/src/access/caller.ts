import type { KeyRole, LimitOverrides, Permission, Purpose } from '@carethread/contracts';

/** Who is behind an API key or a token. */
export interface Identity {
  tenantId: string;
  /** The same on every request: a key's id, or one derived from a token's issuer and subject. */
  principal: string;
  name?: string;
  role: KeyRole;
  /** The only subjects that it may reach, if it is limited. */
  subjects?: string[];
  /** The only permissions of its role that it may use, if it is scoped. */
  scopes?: Permission[];
  /** A key's end. A token's is left out, since its bearer outlasts it. */
  expiresAt?: string;
  ofFirstTenant: boolean;
  /** Where its tenant's limits differ from the settings. */
  limits: LimitOverrides;
}

/** An identity in one request. */
export interface Caller extends Identity {
  purpose: Purpose;
}
