import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Beside the folder of whichever bundle this runs in. */
const BUILT = fileURLToPath(new URL('../console', import.meta.url));

/** Stricter than the API page's: nothing inline, nothing from elsewhere, and no string may become markup. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** Serves the console's page at `/`, and its files, whose names change with their content, under `/console/`. */
export function serveConsole(fastify: FastifyInstance): void {
  void fastify.register(async (scope) => {
    await scope.register(fastifyStatic, {
      root: `${BUILT}/assets`,
      prefix: '/console/assets/',
      index: false,
      immutable: true,
      maxAge: '1y',
    });
    scope.get('/', (_request, reply) =>
      reply
        .headers({ 'content-security-policy': POLICY, 'cache-control': 'no-cache' })
        .sendFile('index.html', BUILT, { cacheControl: false }),
    );
  });
}
