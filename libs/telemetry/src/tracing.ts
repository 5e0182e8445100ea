import { context, propagation, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import type { Attributes, Context } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import {
  AlwaysOffSampler,
  BatchSpanProcessor,
  NodeTracerProvider,
  ParentBasedSampler,
} from '@opentelemetry/sdk-trace-node';

export const tracer = trace.getTracer('carethread');

/** A message makes about a hundred spans, so the SDK's 2,048 would overflow in a short burst. */
const QUEUED_SPANS = 16_384;

const KINDS = { client: SpanKind.CLIENT, producer: SpanKind.PRODUCER, internal: SpanKind.INTERNAL };

let exporting = false;

/** Without an OTLP endpoint, requests and events still get ids, for the logs, and nothing else is recorded. */
export function startTracing(service: string): { shutdown(): Promise<void> } {
  const { env } = process;
  exporting = Boolean(env['OTEL_EXPORTER_OTLP_ENDPOINT'] || env['OTEL_EXPORTER_OTLP_TRACES_ENDPOINT']);
  const maxQueueSize = Number(env['OTEL_BSP_MAX_QUEUE_SIZE']) || QUEUED_SPANS;
  const provider = new NodeTracerProvider({
    resource: resourceFromAttributes({ 'service.name': `carethread-${service}` }),
    ...(exporting
      ? { spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter(), { maxQueueSize })] }
      : { sampler: new ParentBasedSampler({ root: new AlwaysOffSampler() }) }),
  });
  provider.register();
  return provider;
}

/** Whether a span made here would be exported. */
export const isTraced = (): boolean => exporting && trace.getActiveSpan()?.isRecording() === true;

/** The W3C header that continues the current trace, to be stored with an event or a job. */
export function currentTraceparent(): string | undefined {
  const carrier: { traceparent?: string } = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent;
}

export const contextFrom = (traceparent: unknown): Context => propagation.extract(ROOT_CONTEXT, { traceparent });

/** For work that serves everyone, and so belongs to no trace, whichever one woke it. */
export const untraced = <T>(run: () => T): T => context.with(ROOT_CONTEXT, run);

export interface PastSpan {
  kind: keyof typeof KINDS;
  /** Milliseconds since the epoch. */
  from: number;
  to?: number;
  attributes: Attributes;
  failed?: boolean;
  /** By default, the current span. */
  traceparent?: string;
}

/** Adds something that is over to a trace. It never starts one. */
export function recordSpan(name: string, { kind, from, to, attributes, failed, traceparent }: PastSpan): void {
  if (!exporting) return;
  const parent = traceparent ? contextFrom(traceparent) : context.active();
  if (!trace.getSpanContext(parent)) return;
  const span = tracer.startSpan(name, { kind: KINDS[kind], startTime: from, attributes }, parent);
  if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
  span.end(Math.max(from, to ?? Date.now()));
}

/** Runs the handling of an event or a job as a span of the trace that caused it. */
export function continueTrace<T>(
  name: string,
  traceparent: string | undefined,
  attributes: Attributes,
  run: () => Promise<T>,
): Promise<T> {
  return tracer.startActiveSpan(
    name,
    { kind: SpanKind.CONSUMER, attributes },
    contextFrom(traceparent),
    async (span) => {
      try {
        return await run();
      } catch (error) {
        span.setStatus({ code: SpanStatusCode.ERROR });
        throw error;
      } finally {
        span.end();
      }
    },
  );
}
