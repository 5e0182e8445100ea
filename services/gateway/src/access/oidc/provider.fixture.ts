import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

async function newKey(kid, alg) {
  const { privateKey, publicKey } = await generateKeyPair(alg);
  return { kid, alg, privateKey, jwk: { ...(await exportJWK(publicKey)), kid, alg } };
}

/** An identity provider on loopback. It signs with the last of its `keys`, and publishes them all. */
export async function startProvider() {
  const server = createServer((_request, response) => {
    provider.fetches += 1;
    response.writeHead(provider.status).end(JSON.stringify({ keys: provider.keys.map(({ jwk }) => jwk) }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = {
    keys: [await newKey('first', 'ES256')],
    status: 200,
    fetches: 0,
    newKey,
    environment: {
      CARETHREAD_OIDC_ISSUER: issuer,
      CARETHREAD_OIDC_AUDIENCE: 'carethread',
      CARETHREAD_OIDC_JWKS_URL: `${issuer}/jwks`,
    },
    sign: (claims, { kid, alg, privateKey } = provider.keys.at(-1)) =>
      new SignJWT({ iss: issuer, aud: 'carethread', exp: Math.floor(Date.now() / 1000) + 3600, ...claims })
        .setProtectedHeader({ kid, alg })
        .sign(privateKey),
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
  return provider;
}
