// Starts the built product as a user does, embedded or on the real stack, and talks to it over HTTP.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectDatabase, EmbeddedDatabase, Store } from '@carethread/store';
import { startProvider } from '../services/gateway/src/access/oidc/provider.fixture';
import { freePort } from '../tools/stack/ports.mjs';

export const CLUSTER = Boolean(process.env.CARETHREAD_TEST_CLUSTER);

/** A restart is slow, so a test that needs one, or that no mode bears on, runs in one mode unless this is set. */
export const EVERYTHING = Boolean(process.env.CARETHREAD_TEST_EVERYTHING);
export const FOR_CLUSTER = CLUSTER || EVERYTHING;
export const FOR_EMBEDDED = !CLUSTER || EVERYTHING;

export const COMMAND = CLUSTER ? ['tools/stack/main.mjs'] : ['dist/standalone/main.js', 'serve'];

export const WHOLE_TRACE = 'a11a11a1';

export async function listening(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, close: () => once(server.close(), 'close'), server };
}

export function client(url, key) {
  async function send(method, path, body, headers = {}) {
    const response = await fetch(url() + path, {
      method,
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const json = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: json ? JSON.parse(text) : text };
  }
  async function call(method, path, body, headers) {
    const answer = await send(method, path, body, headers);
    if (answer.status >= 300)
      throw new Error(`${method} ${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
  async function subject(settings = {}, id = randomUUID()) {
    const path = `/v1/subjects/${id}`;
    await call('PUT', path, { timeZone: 'Europe/London', locale: 'en-GB', ...settings });
    return {
      id,
      path,
      get: (route) => call('GET', `${path}/${route}`),
      post: (route, body, headers) => call('POST', `${path}/${route}`, body, headers),
      send: (method, route, body, headers) => send(method, `${path}/${route}`, body, headers),
      say: (text, day, more) =>
        call('POST', `${path}/messages`, { text, occurredAt: day && `${day}T09:00:00Z`, ...more }),
    };
  }
  return { send, call, subject };
}

export class Product {
  key = randomUUID();
  spans = [];
  statements = new Set();
  hookCalls = [];
  output = '';
  api = this.as(this.key);

  as(key) {
    return client(() => `http://127.0.0.1:${this.port}`, key);
  }

  async create(more?) {
    this.folder = mkdtempSync(join(tmpdir(), 'carethread-e2e-'));
    this.port = await freePort();
    this.mllpPort = await freePort();
    this.collector = await listening(async (request, response) => {
      const { resourceSpans } = JSON.parse(Buffer.concat(await request.toArray()).toString());
      for (const span of resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap(({ spans }) => spans)))
        this.keep(span);
      response.end('{}');
    });
    this.hooks = await listening(async (request, response) => {
      const call = {
        url: request.url,
        headers: request.headers,
        body: Buffer.concat(await request.toArray()).toString(),
      };
      const first = this.hookCalls.every(({ url }) => url !== call.url);
      this.hookCalls.push(call);
      response.writeHead(first && call.url === '/fails-once' ? 500 : 204).end();
    });
    this.provider = await startProvider();
    await this.start(more);
  }

  /** There are too many SQL spans to hold, so one of each name stands for the rest, but in a trace marked by its id. */
  keep(span) {
    const isSql = span.attributes.some(({ key }) => key === 'db.system.name');
    if (!isSql || !this.statements.has(span.name) || span.traceId.startsWith(WHOLE_TRACE)) this.spans.push(span);
    if (isSql) this.statements.add(span.name);
  }

  environment(more) {
    return {
      ...process.env,
      PORT: String(this.port),
      CARETHREAD_DATA_DIR: this.folder,
      CARETHREAD_API_KEY: this.key,
      CARETHREAD_MLLP_PORT: String(this.mllpPort),
      CARETHREAD_LOG_LEVEL: 'info',
      CARETHREAD_WINDOW_EVERY: 'PT3S',
      CARETHREAD_WINDOW_EVERY_BY_TASK: 'slow=PT24H',
      CARETHREAD_IMAGE_MODEL: 'none',
      CARETHREAD_PROTEIN_MODEL: 'none',
      CARETHREAD_ESCALATE_AFTER: 'PT4S',
      CARETHREAD_WEBHOOK_ORIGINS: `http://127.0.0.1:${this.hooks.port}`,
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${this.collector.port}`,
      OTEL_BSP_SCHEDULE_DELAY: '300',
      CARETHREAD_CORS_ORIGINS: 'https://app.example.org',
      ...this.provider?.environment,
      ...more,
    };
  }

  async start(more) {
    this.child = spawn(process.execPath, COMMAND, {
      detached: true,
      env: this.environment(more),
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.closed = once(this.child, 'close');
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on('data', (chunk) => (this.output += chunk));
    while (this.child.exitCode === null) {
      if ((await this.api.send('GET', '/readyz').catch(() => undefined))?.status === 200) return;
      await sleep(200);
    }
    throw new Error(`the product did not start:\n${this.output.slice(-3000)}`);
  }

  /** Signals the whole process group, and returns the exit code. */
  async stop(signal = 'SIGTERM') {
    if (this.child.exitCode === null && this.child.signalCode === null) process.kill(-this.child.pid, signal);
    return (await this.closed)[0];
  }

  async destroy() {
    await this.stop();
    for (const { server, close } of [this.collector, this.hooks]) {
      server.closeAllConnections();
      await close();
    }
    await this.provider?.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  get stack() {
    return JSON.parse(readFileSync(join(this.folder, 'stack/stack.json'), 'utf8'));
  }

  /** Opens the product's database as its owner. PGlite admits one process, so the embedded product stops meanwhile. */
  async inspect(use) {
    if (!CLUSTER) await this.stop();
    const database = CLUSTER
      ? connectDatabase(this.stack.databaseUrl)
      : (await EmbeddedDatabase.open(join(this.folder, 'postgres'))).database;
    const masterKey = Buffer.from(readFileSync(join(this.folder, 'master.key'), 'utf8'), 'base64');
    const store = new Store(database, { masterKey, producer: 'gateway' });
    try {
      const { tenantId } = await store.tenants.authenticate(this.key);
      return await use({ database, store, tenantId });
    } finally {
      await store.close();
      if (!CLUSTER) await this.start();
    }
  }
}

export const SOON = { timeout: 90_000, interval: 200 };
