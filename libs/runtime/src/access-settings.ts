import { z } from 'zod';
import { KEY_ROLES, LIMITS, tenantLimits } from '@carethread/contracts';

const list = z.string().transform((value) => value.split(',').map((part) => part.trim()));
const limit = (name: keyof typeof tenantLimits.shape, usual: number) =>
  z.coerce.number().pipe(tenantLimits.shape[name]).default(usual);

/** No shared-secret algorithm is among them: a public key would pass as the secret. */
const ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA'] as const;

const isProtected = (url: string) => /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?\/)/.test(url);
const isOrigin = (value: string) => URL.canParse(value) && !value.includes('*') && new URL(value).origin === value;

/** The gateway's settings for tokens, browsers and limits. docs/access.md describes each. */
export const accessSettings = {
  CARETHREAD_OIDC_ISSUER: z.string().optional(),
  CARETHREAD_OIDC_AUDIENCE: z.string().optional(),
  CARETHREAD_OIDC_JWKS_URL: z.url().refine(isProtected, 'must be https, unless it is on loopback').optional(),
  CARETHREAD_OIDC_ALGORITHMS: list.pipe(z.array(z.enum(ALGORITHMS))).default([...ALGORITHMS]),
  CARETHREAD_OIDC_TENANT: z.union([z.literal('first'), z.uuid()], `must be a tenant's id, or "first"`).optional(),
  CARETHREAD_OIDC_TENANT_CLAIM: z.string().default('tenant'),
  CARETHREAD_OIDC_ROLE_CLAIM: z.string().default('role'),
  CARETHREAD_OIDC_SUBJECTS_CLAIM: z.string().default('subjects'),
  CARETHREAD_OIDC_ROLES: list
    .transform((pairs) => pairs.map((pair) => pair.split('=').map((part) => part.trim())))
    .pipe(z.array(z.tuple([z.string().min(1), z.enum(KEY_ROLES)], 'must be VALUE=ROLE pairs, such as nurse=clinician')))
    .optional(),
  CARETHREAD_CORS_ORIGINS: list
    .pipe(z.array(z.string().refine(isOrigin, 'must be an origin, such as https://app.example.org')))
    .default([]),
  CARETHREAD_REQUESTS_PER_MINUTE: limit('requestsPerMinute', 120_000),
  CARETHREAD_PERSON_REQUESTS_PER_MINUTE: limit('personRequestsPerMinute', 1200),
  CARETHREAD_JSON_BYTES: limit('jsonBytes', LIMITS.jsonBytes),
  CARETHREAD_JSON_DEPTH: limit('jsonDepth', LIMITS.jsonDepth),
  CARETHREAD_FILE_BYTES: limit('fileBytes', 4 * 2 ** 30),
};
