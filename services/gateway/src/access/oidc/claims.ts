import { z } from 'zod';
import { callerId, KEY_ROLES, PERMISSIONS } from '@carethread/contracts';
import type { Settings } from '@carethread/runtime';
import type { Bearer, Identity } from '@carethread/store';

/** The token is not one that Carethread accepts. The message says why, and quotes nothing of it. */
export class TokenError extends Error {}

export type TokenHolder = Bearer & Pick<Identity, 'role' | 'subjects' | 'scopes'>;

type Claims = Record<string, unknown>;

const oneOrMore = (item: z.ZodString) => z.union([item.transform((one) => [one]), z.array(item).min(1).max(1000)]);

/** Some providers put dots in a claim's name (a URL), and others nest their claims. */
const claimAt = (claims: Claims, name: string): unknown =>
  name in claims ? claims[name] : name.split('.').reduce<unknown>((at, key) => (at as Claims | null)?.[key], claims);

function read<T>(claims: Claims, name: string, schema: z.ZodType<T>, wanted: string): T {
  const result = schema.safeParse(claimAt(claims, name));
  if (!result.success) throw new TokenError(`its "${name}" claim must be ${wanted}`);
  return result.data;
}

/** Of several roles the first in `KEY_ROLES` counts. With a mapping, a provider's own "admin" means nothing unless mapped. */
function roleOf(claims: Claims, { CARETHREAD_OIDC_ROLE_CLAIM: name, CARETHREAD_OIDC_ROLES: mapping }: Settings) {
  const values = read(claims, name, oneOrMore(z.string()), 'a role, or a list of them');
  const held = mapping?.filter(([value]) => values.includes(value)).map(([, role]) => role) ?? values;
  const role = KEY_ROLES.find((one) => held.includes(one));
  if (!role) throw new TokenError(`its "${name}" claim names no role of Carethread's`);
  return role;
}

/** What a verified token's claims mean. */
export function holderOf(claims: Claims, settings: Settings): TokenHolder {
  const { CARETHREAD_OIDC_TENANT: fixed, CARETHREAD_OIDC_SUBJECTS_CLAIM: subjectsClaim } = settings;
  const subject = read(
    claims,
    'sub',
    z
      .string()
      .max(255)
      .regex(/^[^\p{C}]+$/u),
    'an id',
  );
  const tenant = fixed ?? read(claims, settings.CARETHREAD_OIDC_TENANT_CLAIM, z.uuid(), "a tenant's id");
  const role = roleOf(claims, settings);
  const named = oneOrMore(callerId);
  const subjects = read(
    claims,
    subjectsClaim,
    role === 'subject' ? named : named.optional(),
    "one or more subjects' ids",
  );
  const words = [claims['scope'], claims['scp']]
    .flat()
    .flatMap((one) => (typeof one === 'string' ? one.split(' ') : []));
  const scopes = PERMISSIONS.filter((permission) => words.includes(permission));
  return {
    tenantId: tenant === 'first' ? undefined : tenant,
    issuer: String(claims['iss']),
    subject,
    // A patient's login would outlive their erasure.
    name: role === 'subject' ? undefined : subject,
    role,
    subjects,
    scopes: scopes.length > 0 ? scopes : undefined,
  };
}
