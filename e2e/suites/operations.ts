import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { freePort } from '../../tools/stack/ports.mjs';
import { CLUSTER, COMMAND, SOON, WHOLE_TRACE } from '../product.fixture';

const SERVICES = ['action', 'consolidation', 'gateway', 'induction', 'perception', 'reasoning', 'trigger'];

export function operationsSuite(product) {
  const { api } = product;
  const refusal = (environment) =>
    promisify(execFile)(process.execPath, COMMAND, { env: product.environment(environment) }).then(
      () => 'started',
      ({ stderr }) => stderr.trim().split('\n'),
    );

  it('makes one trace of a message, through every service', async () => {
    const traceId = WHOLE_TRACE + randomBytes(12).toString('hex');
    const ada = await api.subject();
    await ada.post(
      'messages',
      { text: 'I am allergic to kiwi.' },
      { traceparent: `00-${traceId}-${'1'.repeat(16)}-01` },
    );
    const serviceOf = ({ attributes }) =>
      attributes.find(({ key }) => key === 'carethread.service')?.value.stringValue ?? [];
    const services = () =>
      [...new Set(product.spans.filter((span) => span.traceId === traceId).flatMap(serviceOf))].sort();
    await expect.poll(services, SOON).toEqual(SERVICES);
    const systemOf = ({ attributes }) =>
      attributes.find(({ key }) => ['messaging.system', 'db.system.name'].includes(key))?.value.stringValue ?? [];
    const systems = () =>
      [...new Set(product.spans.filter((span) => span.traceId === traceId).flatMap(systemOf))].sort();
    await expect.poll(systems, SOON).toEqual(['bullmq', ...(CLUSTER ? ['kafka'] : []), 'outbox', 'postgresql']);
  });

  it.runIf(CLUSTER)('has PostgreSQL probe its connections, so that a lost replica keeps no lock', async () => {
    const { rows } = await product.inspect(({ database }) => sql`show tcp_keepalives_idle`.execute(database));
    expect(rows).toEqual([{ tcp_keepalives_idle: '20' }]);
  });

  it('serves its OpenAPI page and its metrics without a key', async () => {
    const anybody = product.as(undefined);
    expect(await anybody.call('GET', '/docs')).toContain('swagger-ui');
    const { paths } = await anybody.call('GET', '/openapi.json');
    expect(JSON.stringify(paths['/v1/subjects/{subject}/messages'].post.requestBody)).toContain('occurredAt');
    expect(await anybody.call('GET', '/metrics')).toContain('carethread_http_request_seconds');
  });

  it('gives a one-line cause for a busy port', async () => {
    expect(await refusal({ CARETHREAD_DATA_DIR: join(product.folder, 'second') })).toEqual([
      expect.stringMatching(new RegExp(`${product.port}.* in use`)),
    ]);
  });

  it('gives a one-line cause for a locked data folder', async () => {
    expect(await refusal({ PORT: String(await freePort()) })).toEqual([expect.stringMatching(/data folder .* in use/)]);
  });
}
