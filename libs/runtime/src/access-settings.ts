import { z } from 'zod';
import { KEY_ROLES, LIMITS, tenantLimits } from '@carethread/contracts';
import { list } from './setting-types';

const limit = (name: keyof typeof tenantLimits.shape, usual: number) =>
  z.coerce.number().pipe(tenantLimits.shape[name]).default(usual);

/** No shared-secret algorithm is among them: a public key would pass as the secret. */
const ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA'] as const;

const isProtected = (url: string) => /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?\/)/.test(url);
const isOrigin = (value: string) => URL.canParse(value) && !value.includes('*') && new URL(value).origin === value;

/** The gateway's settings for tokens, browsers and limits. */
export const accessSettings = {
  CARETHREAD_OIDC_ISSUER: z
    .string()
    .optional()
    .describe(
      "The `iss` of the [tokens](access.md) to accept. Give the issuer, the audience and the keys' URL together, or none.",
    ),
  CARETHREAD_OIDC_AUDIENCE: z.string().optional().describe('Their `aud`.'),
  CARETHREAD_OIDC_JWKS_URL: z
    .url()
    .refine(isProtected, 'must be https, unless it is on loopback')
    .optional()
    .describe("The provider's keys. It must be https, or on loopback."),
  CARETHREAD_OIDC_ALGORITHMS: list
    .pipe(z.array(z.enum(ALGORITHMS)))
    .default([...ALGORITHMS])
    .describe('Those accepted, separated by commas.'),
  CARETHREAD_OIDC_TENANT: z
    .union([z.literal('first'), z.uuid()], `must be a tenant's id, or "first"`)
    .optional()
    .describe('One tenant for every token, in place of a claim: its id, or `first`.'),
  CARETHREAD_OIDC_TENANT_CLAIM: z.string().default('tenant').describe("The claim that holds the tenant's id."),
  CARETHREAD_OIDC_ROLE_CLAIM: z
    .string()
    .default('role')
    .describe(
      'The claim that holds a role or a list. Of several, the first of `admin`, `clinician`, `service`, `subject`, `caregiver`, `auditor` counts.',
    ),
  CARETHREAD_OIDC_SUBJECTS_CLAIM: z
    .string()
    .default('subjects')
    .describe('The claim that holds an id or a list, which limits the caller. Required for `subject`.'),
  CARETHREAD_OIDC_ROLES: list
    .transform((pairs) => pairs.map((pair) => pair.split('=').map((part) => part.trim())))
    .pipe(z.array(z.tuple([z.string().min(1), z.enum(KEY_ROLES)], 'must be VALUE=ROLE pairs, such as nurse=clinician')))
    .optional()
    .describe("The provider's names for roles: `nurse=clinician,patient=subject`. When set, only these values count."),
  CARETHREAD_CORS_ORIGINS: list
    .pipe(z.array(z.string().refine(isOrigin, 'must be an origin, such as https://app.example.org')))
    .default([])
    .describe('The origins whose pages may call the API, separated by commas. None by default.'),
  CARETHREAD_REQUESTS_PER_MINUTE: limit('requestsPerMinute', 120_000).describe(
    'For a tenant. It and the next four are the usual [limits](access.md#limits).',
  ),
  CARETHREAD_PERSON_REQUESTS_PER_MINUTE: limit('personRequestsPerMinute', 1200).describe(
    'For each subject or caregiver.',
  ),
  CARETHREAD_JSON_BYTES: limit('jsonBytes', LIMITS.jsonBytes).describe(
    'The largest JSON body. It can only be lowered.',
  ),
  CARETHREAD_JSON_DEPTH: limit('jsonDepth', LIMITS.jsonDepth).describe(
    'The deepest nesting in it. It can only be lowered.',
  ),
  CARETHREAD_FILE_BYTES: limit('fileBytes', 4 * 2 ** 30).describe('The largest file. It can only be lowered.'),
};
