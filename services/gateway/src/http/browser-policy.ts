import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/** Security headers on every answer, and CORS for the listed origins only. */
export function setBrowserPolicy(fastify: FastifyInstance, origins: string[]): void {
  void fastify.register(helmet, {
    // Carethread speaks plain HTTP, so whatever insists on TLS is left to the proxy that provides it.
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        frameAncestors: ["'none'"],
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    xFrameOptions: { action: 'deny' },
  });
  if (origins.length === 0) return;
  void fastify.register(cors, {
    origin: origins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['location', 'retry-after', 'preference-applied'],
    maxAge: 600,
  });
}
