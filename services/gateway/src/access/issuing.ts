import type { KeyBody } from '@carethread/contracts';
import type { Identity } from '@carethread/store';
import { permissionsOf } from './decide';
import type { Refusal } from './refusal';

/** What is wrong with the key itself, whoever asks for it. */
export function faultInKey({ ofFirstTenant }: Identity, key: KeyBody, now: string): string | undefined {
  if (key.expiresAt && key.expiresAt <= now) return 'expiresAt: must be in the future';
  const usable = permissionsOf({ ...key, ofFirstTenant });
  const unusable = key.scopes?.filter((scope) => !usable.includes(scope)) ?? [];
  const kind = `a key of role ${key.role}${key.subjects ? ' that is limited to subjects' : ''}`;
  return unusable.length > 0 ? `scopes: ${kind} cannot hold ${unusable.join(', ')}` : undefined;
}

/** A key never does more than its issuer, nor lasts longer. */
export function wideningOf(issuer: Identity, key: KeyBody): Refusal | undefined {
  // Only clinicians open emergency access, and somebody has to issue their keys.
  const held = [...permissionsOf(issuer), ...(issuer.scopes ? [] : ['emergency:open'])];
  const wider = permissionsOf({ ...key, ofFirstTenant: issuer.ofFirstTenant }).filter((one) => !held.includes(one));
  if (wider.length > 0)
    return { reason: 'scope', detail: `scopes: the key would hold ${wider.join(', ')}, which you do not` };
  if (issuer.expiresAt && !(key.expiresAt && key.expiresAt <= issuer.expiresAt))
    return { reason: 'scope', detail: `expiresAt: must be no later than your own key's, ${issuer.expiresAt}` };
  return undefined;
}
