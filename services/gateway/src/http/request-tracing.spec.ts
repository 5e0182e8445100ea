import fastify from 'fastify';
import { expect, it, onTestFinished } from 'vitest';
import { registry } from '@carethread/telemetry';
import { traceRequests } from './request-tracing';

it('counts a request that fails before its handler, and one whose caller leaves', async () => {
  const [server, leaving] = [fastify({ forceCloseConnections: true }), new AbortController()];
  onTestFinished(() => server.close());
  traceRequests(server);
  const outage = () => Promise.reject(Object.assign(new Error('no database'), { statusCode: 503 }));
  server.get('/v1/gated', { preParsing: outage }, () => 'unreached');
  server.get('/v1/slow', () => new Promise(() => leaving.abort()));
  server.get('/v1/plain/:id', () => 'answered');
  const url = await server.listen({ host: '127.0.0.1', port: 0 });

  for (const path of ['gated', 'plain/ada']) await (await fetch(`${url}/v1/${path}`)).text();
  await expect(fetch(`${url}/v1/slow`, { signal: leaving.signal })).rejects.toThrow(/abort/);

  await expect
    .poll(async () =>
      (await registry.metrics()).match(/(?<=seconds_count\{method="GET",)route="\/v1\/(gated|plain|slow).*/g),
    )
    .toEqual([
      'route="/v1/gated",status="503"} 1',
      'route="/v1/plain/:id",status="200"} 1',
      'route="/v1/slow",status="499"} 1',
    ]);
});
