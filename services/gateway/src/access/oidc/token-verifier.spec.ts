import { randomUUID } from 'node:crypto';
import { UnsecuredJWT } from 'jose';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readSettings } from '@carethread/runtime';
import { startProvider } from './provider.fixture';
import { ProviderUnavailableError, tokenVerifierOf } from './token-verifier';

const nurse = { sub: 'nurse-7', tenant: randomUUID(), role: 'clinician' };
let provider;

const verifierWith = (more?) => tokenVerifierOf(readSettings({ ...provider.environment, ...more }));
const holderOf = async (claims, settings?, key?) =>
  verifierWith(settings)(await provider.sign({ ...nurse, ...claims }, key));

beforeEach(async () => void (provider = await startProvider()));
afterEach(() => vi.useRealTimers() && provider.close());

it.each([
  [{}, {}, { tenantId: nurse.tenant, role: 'clinician', name: 'nurse-7', subjects: undefined, scopes: undefined }],
  [{ role: 'subject', subjects: 'ada' }, {}, { subjects: ['ada'], name: undefined }],
  [{ scope: 'openid memory:read' }, {}, { scopes: ['memory:read'] }],
  [{}, { CARETHREAD_OIDC_TENANT: 'first' }, { tenantId: undefined }],
  [
    { 'https://x.example/role': 'auditor' },
    { CARETHREAD_OIDC_ROLE_CLAIM: 'https://x.example/role' },
    { role: 'auditor' },
  ],
  [
    { realm: { roles: ['admin', 'nurse'] } },
    { CARETHREAD_OIDC_ROLE_CLAIM: 'realm.roles', CARETHREAD_OIDC_ROLES: 'nurse=clinician' },
    { role: 'clinician' },
  ],
])('reads %j under %j', async (claims, settings, holder) => {
  expect(await holderOf(claims, settings)).toMatchObject(holder);
});

it.each([
  [{ iss: 'https://elsewhere.example' }, /"iss"/],
  [{ aud: 'another-product' }, /"aud"/],
  [{ exp: 1_000_000 }, /expired/],
  [{ exp: undefined }, /"exp"/],
  [{ nbf: 9e9 }, /"nbf"/],
  [{ sub: 'a\0b' }, /"sub"/],
  [{ tenant: undefined }, /"tenant"/],
  [{ role: 'janitor' }, /no role/],
  [{ role: 'subject' }, /"subjects"/],
  [{ subjects: [] }, /"subjects"/],
])('refuses %j', async (claims, cause) => {
  await expect(holderOf(claims)).rejects.toThrow(cause);
});

it("refuses another's key, a shared secret, no signature, and an algorithm outside the list", async () => {
  await expect(holderOf({}, {}, await provider.newKey('first', 'ES256'))).rejects.toThrow(/not signed/);
  const secret = { kid: 'first', alg: 'HS256', privateKey: Buffer.from(JSON.stringify(provider.keys[0].jwk)) };
  await expect(holderOf({}, {}, secret)).rejects.toThrow(/algorithm/);
  await expect(verifierWith()(new UnsecuredJWT(nurse).encode())).rejects.toThrow(/algorithm/);
  await expect(holderOf({}, { CARETHREAD_OIDC_ALGORITHMS: 'RS256' })).rejects.toThrow(/algorithm/);
});

it('follows a rotation, without a fetch for each token', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const [verify, old] = [verifierWith(), await provider.sign(nurse)];
  await verify(old);
  provider.keys = [await provider.newKey('second', 'EdDSA')];
  const fresh = await provider.sign(nurse);
  await expect(verify(fresh)).rejects.toThrow(/not signed/);
  expect(provider.fetches).toBe(1);
  vi.advanceTimersByTime(6000);
  expect(await verify(fresh)).toMatchObject({ role: 'clinician' });
  await expect(verify(old)).rejects.toThrow(/not signed/);
  expect(provider.fetches).toBe(2);
});

it('tells a provider that is down from a bad token', async () => {
  provider.status = 500;
  await expect(holderOf({})).rejects.toThrow(ProviderUnavailableError);
});

it('is off by default, and refuses half a setting or an open one', () => {
  expect(tokenVerifierOf(readSettings({}))).toBeUndefined();
  expect(() => verifierWith({ CARETHREAD_OIDC_AUDIENCE: '' })).toThrow(/AUDIENCE/);
  expect(() => readSettings({ CARETHREAD_OIDC_JWKS_URL: 'http://idp.example/jwks' })).toThrow(/https/);
  expect(() => readSettings({ CARETHREAD_CORS_ORIGINS: '*' })).toThrow(/origin/);
});
