import { createRemoteJWKSet, errors, jwtVerify } from 'jose';
import type { JWTVerifyGetKey } from 'jose';
import { StartError } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { log } from '@carethread/telemetry';
import { holderOf, TokenError } from './claims';
import type { TokenHolder } from './claims';

const CLOCK_SKEW_SECONDS = 30;

/** An unknown key id has the keys fetched again, though not within the cooldown. A withdrawn key lasts until the cache ends. */
const FETCHING = { cooldownDuration: 5000, cacheMaxAge: 300_000, timeoutDuration: 5000 };

const REQUIRED = ['CARETHREAD_OIDC_ISSUER', 'CARETHREAD_OIDC_AUDIENCE', 'CARETHREAD_OIDC_JWKS_URL'] as const;

/** Nothing is known about the token, so it is neither let in nor called bad. */
export class ProviderUnavailableError extends Error {}

export type TokenVerifier = (token: string) => Promise<TokenHolder>;

function keysAt(url: string): JWTVerifyGetKey {
  const remote = createRemoteJWKSet(new URL(url), FETCHING);
  return (header, token) =>
    remote(header, token).catch((error: unknown) => {
      if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys) throw error;
      log.warn({ error }, "the identity provider's keys could not be fetched");
      throw new ProviderUnavailableError("the identity provider's keys cannot be fetched: try again shortly");
    });
}

function causeOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return 'it has expired';
  if (error instanceof errors.JWTClaimValidationFailed) return `its "${error.claim}" claim is missing or not accepted`;
  if (error instanceof errors.JOSEAlgNotAllowed) return 'its algorithm is not accepted';
  return 'it is not signed by a current key of the identity provider';
}

/** Checks OIDC bearer tokens, if a provider is set. */
export function tokenVerifierOf(settings: Settings): TokenVerifier | undefined {
  const [issuer, audience, url] = REQUIRED.map((name) => settings[name]);
  if (!issuer && !audience && !url) return undefined;
  if (!issuer || !audience || !url)
    throw new StartError(`OIDC also needs ${REQUIRED.filter((name) => !settings[name]).join(', ')}`);
  const keys = keysAt(url);
  const rules = {
    issuer,
    audience,
    algorithms: settings.CARETHREAD_OIDC_ALGORITHMS,
    requiredClaims: ['exp', 'sub'],
    clockTolerance: CLOCK_SKEW_SECONDS,
  };
  return async (token) => {
    const { payload } = await jwtVerify(token, keys, rules).catch((error: unknown) => {
      throw error instanceof ProviderUnavailableError ? error : new TokenError(causeOf(error));
    });
    return holderOf(payload, settings);
  };
}
