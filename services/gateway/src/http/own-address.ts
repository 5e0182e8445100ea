import type { FastifyInstance } from 'fastify';
import type { Settings } from '@carethread/runtime';
import { ownAddress, PROOF_PATH } from '@carethread/runtime/address';

/** Lets the command line find this server through its data folder. */
export function announceAddress(fastify: FastifyInstance, settings: Settings): void {
  const address = ownAddress(settings.CARETHREAD_DATA_DIR, settings.CARETHREAD_HOST, settings.PORT);
  fastify.get<{ Querystring: { challenge?: unknown } }>(PROOF_PATH, ({ query }) =>
    address.prove(String(query.challenge)),
  );
  fastify.addHook('onListen', async () => address.record());
  fastify.addHook('preClose', async () => address.remove());
}
