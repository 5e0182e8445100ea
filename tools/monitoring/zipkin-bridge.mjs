// Takes OTLP on loopback and hands it on in Zipkin's format, for a Jaeger too old for OTLP, such as conda-forge's 1.31.
// node tools/monitoring/zipkin-bridge.mjs PORT ZIPKIN_URL
import { createServer } from 'node:http';

const [port, zipkin] = process.argv.slice(2);
const KINDS = { 2: 'SERVER', 3: 'CLIENT', 4: 'PRODUCER', 5: 'CONSUMER' };
const FAILED = 2;

const microseconds = (nanoseconds) => Number(BigInt(nanoseconds) / 1000n);
const tagsOf = (attributes) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, String(Object.values(value)[0])]));

const spansOf = ({ resource, scopeSpans }) =>
  scopeSpans
    .flatMap(({ spans }) => spans)
    .map((span) => ({
      traceId: span.traceId,
      id: span.spanId,
      parentId: span.parentSpanId,
      name: span.name,
      kind: KINDS[span.kind],
      timestamp: microseconds(span.startTimeUnixNano),
      duration: Math.max(1, microseconds(span.endTimeUnixNano) - microseconds(span.startTimeUnixNano)),
      localEndpoint: { serviceName: tagsOf(resource.attributes)['service.name'] },
      tags: { ...tagsOf(span.attributes), ...(span.status?.code === FAILED && { error: 'true' }) },
    }));

async function forward(request) {
  const { resourceSpans } = JSON.parse(Buffer.concat(await request.toArray()).toString());
  const response = await fetch(`${zipkin}/api/v2/spans`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(resourceSpans.flatMap(spansOf)),
  });
  if (!response.ok) throw new Error(`Jaeger answered ${response.status}: ${await response.text()}`);
}

createServer((request, response) =>
  forward(request).then(
    () => response.end('{}'),
    (error) => {
      console.error(error.message);
      response.writeHead(502).end();
    },
  ),
).listen(Number(port), '127.0.0.1');
