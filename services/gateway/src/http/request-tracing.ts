import { context, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { contextFrom, metrics, tracer } from '@carethread/telemetry';

/** As proxies log it. The reply's own status would still be 200. */
const CALLER_LEFT = 499;

const statusOf = ({ raw, statusCode }: FastifyReply) => (raw.headersSent ? statusCode : CALLER_LEFT);

/** Spans and metrics name the route's pattern, never its URL, which holds the caller's id for a person. */
export function traceRequests(fastify: FastifyInstance): void {
  // From the start, or a request that fails at its key, its limits or its body would never be counted.
  fastify.addHook('onRequest', ({ method, routeOptions: { url: route } }, reply, done) => {
    if (route?.startsWith('/v1/')) {
      const stopTimer = metrics.requestSeconds.startTimer({ method, route });
      reply.raw.once('close', () => stopTimer({ status: statusOf(reply) }));
    }
    done();
  });
  fastify.addHook('preHandler', (request, reply, done) => {
    const { method, headers, routeOptions } = request;
    const route = routeOptions.url;
    if (!route?.startsWith('/v1/')) return done();
    const parent = contextFrom(headers['traceparent']);
    const attributes = { 'carethread.service': 'gateway', 'http.request.method': method, 'http.route': route };
    const span = tracer.startSpan(`${method} ${route}`, { kind: SpanKind.SERVER, attributes }, parent);
    reply.raw.once('close', () => {
      span.setAttribute('http.response.status_code', statusOf(reply));
      if (reply.statusCode >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
      span.end();
    });
    context.with(trace.setSpan(parent, span), done);
  });
}
