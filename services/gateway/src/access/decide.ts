import { PERMISSIONS } from '@carethread/contracts';
import type { Permission } from '@carethread/contracts';
import type { Caller } from '@carethread/store';
import { overclaimOf } from './authority';
import { TRAITS } from './permissions';
import type { Refusal } from './refusal';
import { ROLES } from './roles';

/** What a caller is about to do, on any transport. `subject` is the caller's own id for one. */
export interface Attempt {
  needs: readonly Permission[];
  subject?: string;
  /** A write's body, as it came. */
  body?: unknown;
  /** For a caregiver: the subject's grant covers it. */
  granted?: boolean;
}

type Standing = Pick<Caller, 'role' | 'scopes' | 'subjects' | 'ofFirstTenant'>;

function lackOf({ role, scopes, subjects, ofFirstTenant }: Standing, permission: Permission): Refusal | undefined {
  const { roles, reach } = TRAITS[permission];
  if (!roles.includes(role))
    return { reason: 'role', detail: `this needs ${permission}, which only these roles hold: ${roles.join(', ')}` };
  if (scopes && !scopes.includes(permission))
    return { reason: 'scope', detail: `this needs ${permission}, which is outside the key's scopes` };
  if (reach !== 'subject' && subjects)
    return { reason: 'reach', detail: `this needs ${permission}, which a caller limited to named subjects cannot use` };
  if (reach === 'installation' && !ofFirstTenant)
    return { reason: 'reach', detail: "only the first tenant's admin can do this" };
  return undefined;
}

export const permissionsOf = (caller: Standing): Permission[] =>
  PERMISSIONS.filter((permission) => !lackOf(caller, permission));

export const touchesHealth = (needs: readonly Permission[]): boolean => needs.some((need) => TRAITS[need].health);

export const changesAnything = (needs: readonly Permission[]): boolean => needs.some((need) => TRAITS[need].changes);

/** Why the caller may not do this, or nothing if it may. */
export function refusalOf(
  caller: Standing & Pick<Caller, 'purpose'>,
  { needs, subject, body, granted }: Attempt,
): Refusal | undefined {
  if (subject !== undefined && caller.subjects && !caller.subjects.includes(subject))
    return { reason: 'subject', detail: 'there is no such subject' };
  const lack = needs.map((need) => lackOf(caller, need)).find(Boolean);
  if (lack) return lack;
  const { purposes } = ROLES[caller.role];
  if (!purposes.includes(caller.purpose))
    return {
      reason: 'purpose',
      detail: `the purpose of a caller of role ${caller.role} may only be ${purposes.join(', ')}`,
    };
  if (caller.role === 'caregiver' && touchesHealth(needs) && !granted)
    return {
      reason: 'grant',
      detail: `a caregiver needs a grant from the subject to ${changesAnything(needs) ? 'write' : 'read'}, and has none in force`,
    };
  return changesAnything(needs) ? overclaimOf(caller, body) : undefined;
}
