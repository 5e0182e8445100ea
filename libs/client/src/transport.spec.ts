import { once } from 'node:events';
import { createServer } from 'node:http';
import type { ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Carethread } from './index';
import { collect } from './pages';

type Answer = (response: ServerResponse) => unknown;

const done: Answer = (response) => response.end('{"items":[]}');
const hangUp: Answer = (response) => response.destroy();
const status =
  (code: number, retryAfter = '0'): Answer =>
  (response) =>
    response.writeHead(code, { 'retry-after': retryAfter }).end(JSON.stringify({ detail: `cause ${code}` }));

/** The last answer is repeated. */
async function serverThat(...answers: Answer[]) {
  const seen: { url?: string; body: string; at: number }[] = [];
  const server = createServer(async (request, response) => {
    seen.push({ url: request.url, body: await text(request), at: Date.now() });
    (answers[seen.length - 1] ?? answers.at(-1))(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const client = new Carethread({ url: `http://127.0.0.1:${server.address().port}/`, key: 'k' });
  return { seen, client, ada: client.subject('ada') };
}

describe('retries', () => {
  it.each([
    ['429', status(429)],
    ['503', status(503)],
    ['a broken connection', hangUp],
  ])('repeats a write under the same id after %s', async (_name, failure) => {
    const { seen, ada } = await serverThat(failure, done);
    await ada.say('Hello');
    expect(JSON.parse(seen[0].body).id).toMatch(/^\w{32}$/);
    expect(seen.map(({ body }) => body)).toEqual([seen[0].body, seen[0].body]);
  });

  it('waits as long as Retry-After says', async () => {
    const { seen, ada } = await serverThat(status(429, '1'), done);
    await ada.get();
    expect(seen[1].at - seen[0].at).toBeGreaterThanOrEqual(990);
  });

  it.each([
    ['a refusal', status(409), { code: 'conflict', status: 409, message: 'cause 409' }, 1],
    ['a long Retry-After', status(429, '3600'), { code: 'rate-limited', retryAfterSeconds: 3600 }, 1],
    ['a lasting outage', status(503, new Date(0).toUTCString()), { code: 'server', status: 503 }, 4],
    ["a proxy's page", (response) => response.writeHead(403).end('<h1>No</h1>'), { code: 'forbidden' }, 1],
  ])('gives up on %s', async (_name, answer, error, attempts) => {
    const { seen, ada } = await serverThat(answer);
    await expect(ada.get()).rejects.toMatchObject(error);
    expect(seen).toHaveLength(attempts);
  });

  it('does not repeat what might be done twice', async () => {
    const { seen, client } = await serverThat(hangUp);
    await expect(client.issueKey({ role: 'service' })).rejects.toMatchObject({ code: 'unreachable' });
    expect(seen).toHaveLength(1);
  });

  it('stops waiting when it is aborted', async () => {
    const { ada } = await serverThat(status(429, '60'));
    await expect(ada.get({ signal: AbortSignal.timeout(100) })).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});

it('keeps an id within its own segment of the path', async () => {
  const { seen, client, ada } = await serverThat(done);
  await client.subject('a/b?c').profile();
  await expect(ada.forget('..')).rejects.toMatchObject({ code: 'invalid' });
  expect(seen.map(({ url }) => url)).toEqual(['/v1/subjects/a%2Fb%3Fc/profile']);
});

it.each([
  ['event: part\ndata: {"text":"Half"}\n\n', 'unreachable'],
  ['event: error\ndata: {"status":410,"detail":"forgotten"}\n\n', 'gone'],
])('throws when a stream ends with no result: %j', async (events, code) => {
  const { ada } = await serverThat((response) => response.end(events));
  await expect(collect(ada.stream('Hello'))).rejects.toMatchObject({ code });
});
