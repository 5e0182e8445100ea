// Checks that a running cluster's traces reach Jaeger whole: sets a reminder for a scratch subject, and asks Jaeger for
// that one trace. CARETHREAD_API_KEY=… node tools/monitoring/trace.mjs [--url URL] [--jaeger URL]
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

const PATIENCE_MS = 90_000;
const DUE_IN_MS = 15_000;
const WORDS = 'Water the marigolds';

const has = (key, value) => (tags) => tags[key] === value;
/** Only the receiving side names its service, so this shows that the trace got across. */
const handledFrom = (system) => (tags) => tags['messaging.system'] === system && 'carethread.service' in tags;
const PARTS = {
  HTTP: has('http.request.method', 'POST'),
  outbox: has('messaging.system', 'outbox'),
  Kafka: handledFrom('kafka'),
  BullMQ: handledFrom('bullmq'),
  SQL: has('db.system.name', 'postgresql'),
};

const { url, jaeger } = parseArgs({
  options: {
    url: { type: 'string', default: 'http://127.0.0.1:8080' },
    jaeger: { type: 'string', default: 'http://127.0.0.1:16686' },
  },
}).values;
const [traceId, subject] = [randomBytes(16).toString('hex'), `trace-check-${randomBytes(8).toString('hex')}`];

async function call(method, route, body, headers) {
  const response = await fetch(`${url}/v1/subjects/${subject}${route}`, {
    method,
    headers: {
      authorization: `Bearer ${process.env.CARETHREAD_API_KEY}`,
      ...(body && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`Carethread answered ${response.status}: ${await response.text()}`);
}

async function traceInJaeger() {
  const response = await fetch(`${jaeger}/api/traces/${traceId}`);
  if (response.status === 404) return { spans: [], processes: {} };
  if (!response.ok) throw new Error(`Jaeger answered ${response.status}`);
  return (await response.json()).data[0];
}

function countsIn({ spans }) {
  const tagged = spans.map(({ tags }) => Object.fromEntries(tags.map(({ key, value }) => [key, value])));
  return Object.entries(PARTS).map(([part, isOfIt]) => ({ part, count: tagged.filter(isOfIt).length }));
}

async function awaitedTrace() {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(1000)) {
    const trace = await traceInJaeger();
    if (countsIn(trace).every(({ count }) => count > 0) || Date.now() > deadline) return trace;
  }
}

async function check() {
  const reminder = {
    when: { at: new Date(Date.now() + DUE_IN_MS).toISOString() },
    then: { text: WORDS },
  };
  await call('POST', '/triggers', reminder, { traceparent: `00-${traceId}-${randomBytes(8).toString('hex')}-01` });
  const trace = await awaitedTrace();
  const services = new Set(Object.values(trace.processes).map(({ serviceName }) => serviceName));
  console.log(`${jaeger}/trace/${traceId}: ${trace.spans.length} spans of ${[...services].join(', ')}`);
  for (const { part, count } of countsIn(trace)) console.log(`${part}: ${count}`);
  if (countsIn(trace).some(({ count }) => count === 0)) throw new Error('a part of the trace is missing');
  if ([WORDS, subject].some((text) => JSON.stringify(trace).includes(text)))
    throw new Error("the trace holds text, or the caller's id for the subject");
}

try {
  await call('PUT', '', { timeZone: 'UTC', locale: 'en' });
  await check().finally(() => call('DELETE', ''));
} catch (error) {
  console.error(error.cause ? `${error.message}: ${error.cause.message}` : error.message);
  process.exitCode = 1;
}
