import { Inject, Injectable, ServiceUnavailableException, UnauthorizedException } from '@nestjs/common';
import { SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { Store } from '@carethread/store';
import type { Identity } from '@carethread/store';
import { TokenError } from './oidc/claims';
import { ProviderUnavailableError, tokenVerifierOf } from './oidc/token-verifier';
import type { TokenVerifier } from './oidc/token-verifier';
import type { Refusal } from './refusal';

const JWT = /^eyJ[\w-]+\.[\w-]+\.[\w-]*$/;

/** A key that has lapsed still has a tenant, in whose log its use belongs. */
export interface Recognition {
  identity: Identity;
  lapse?: Refusal;
}

/** Finds who is behind an API key or an OIDC token. */
@Injectable()
export class Authenticator {
  private readonly verify?: TokenVerifier;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.verify = tokenVerifierOf(settings);
  }

  async recognise(secret: string): Promise<Recognition> {
    if (this.verify && JWT.test(secret)) return { identity: await this.bearerOf(this.verify, secret) };
    const key = await this.store.tenants.keys.lookUp(secret);
    if (!key) throw new UnauthorizedException('the API key is not valid');
    const { identity, status } = key;
    if (status === 'active') return { identity };
    return { identity, lapse: { reason: status, detail: `the API key is not valid: it is ${status}` } };
  }

  private async bearerOf(verify: TokenVerifier, token: string): Promise<Identity> {
    try {
      const { role, subjects, scopes, ...bearer } = await verify(token);
      const known = await this.store.tenants.recognise(bearer);
      if (!known) throw new TokenError('its tenant does not exist');
      return { ...known, role, subjects, scopes };
    } catch (error) {
      if (error instanceof TokenError) throw new UnauthorizedException(`the token is not valid: ${error.message}`);
      throw error instanceof ProviderUnavailableError ? new ServiceUnavailableException(error.message) : error;
    }
  }
}
