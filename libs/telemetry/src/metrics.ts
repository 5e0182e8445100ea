import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client';

export const registry = new Registry();

export const collectProcessMetrics = (): void =>
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 200 });

const registers = [registry];

export const metrics = {
  requestSeconds: new Histogram({
    name: 'carethread_http_request_seconds',
    help: 'Time to answer a request, by route pattern.',
    labelNames: ['method', 'route', 'status'],
    registers,
  }),
  eventSeconds: new Histogram({
    name: 'carethread_event_handling_seconds',
    help: 'Time that a service spent on an event.',
    labelNames: ['service', 'type'],
    registers,
  }),
  modelTokens: new Counter({
    name: 'carethread_llm_tokens_total',
    help: "Tokens sent to and written by the language model, by the endpoint's own count.",
    labelNames: ['purpose', 'direction'],
    registers,
  }),
  modelCalls: new Counter({
    name: 'carethread_llm_calls_total',
    help: 'Pieces of work given to the language model, by how they ended.',
    labelNames: ['purpose', 'result'],
    registers,
  }),
  modelOutputs: new Counter({
    name: 'carethread_llm_outputs_total',
    help: "The language model's statements and replies, by what the checks made of them.",
    labelNames: ['output', 'verdict'],
    registers,
  }),
  publicEvents: new Counter({
    name: 'carethread_public_events_total',
    help: "Records read from the tenants' in topics, by how they ended.",
    labelNames: ['result'],
    registers,
  }),
  deadLetters: new Counter({
    name: 'carethread_dead_letters_total',
    help: 'Events set aside because they were malformed or kept failing.',
    labelNames: ['service'],
    registers,
  }),
};
