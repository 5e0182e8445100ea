import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

export const registry = new Registry();

export const collectProcessMetrics = (): void =>
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 200 });

const registers = [registry];

/** For waits, which run from a moment to an hour. */
const WAIT_BUCKETS = [0.01, 0.05, 0.25, 1, 5, 15, 60, 300, 900, 3600];

const gauge = <Label extends string>(name: string, help: string, labelNames: Label[] = []) =>
  new Gauge({ name, help, labelNames, registers });

/** A label's values come from the code, never from a caller: no tenant, subject or URL is among them. */
export const metrics = {
  requestSeconds: new Histogram({
    name: 'carethread_http_request_seconds',
    help: 'Time to answer a request, by route pattern.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120],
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
  eventWait: new Histogram({
    name: 'carethread_event_wait_seconds',
    help: "Time from an event's writing until a service began on it.",
    labelNames: ['service', 'precedence'],
    buckets: WAIT_BUCKETS,
    registers,
  }),
  windowDelay: new Histogram({
    name: 'carethread_window_delay_seconds',
    help: 'How long after it was due a consolidation window finished.',
    buckets: WAIT_BUCKETS,
    registers,
  }),
  triggerLateness: new Histogram({
    name: 'carethread_trigger_lateness_seconds',
    help: 'How long after it was due a timed trigger was played.',
    buckets: WAIT_BUCKETS,
    registers,
  }),
  recallSeconds: new Histogram({
    name: 'carethread_recall_seconds',
    help: "Time to search a subject's loaded memories, with embedding the query.",
    registers,
  }),
  inputsRefused: new Counter({
    name: 'carethread_inputs_refused_total',
    help: "Writes turned away because their subject's or their tenant's queue was full.",
    labelNames: ['limit'],
    registers,
  }),
  consumerLag: gauge(
    'carethread_consumer_lag_events',
    "Unfinished records in this replica's partitions of the internal topics, or of the in topics.",
    ['topics'],
  ),
  outboxEvents: gauge('carethread_outbox_events', 'Events in the outbox.', ['producer']),
  outboxAge: gauge('carethread_outbox_age_seconds', 'Age of the oldest live event in the outbox.', ['producer']),
  inputsWaiting: gauge('carethread_inputs_waiting', 'Inputs that are stored and not yet settled.', ['precedence']),
  inputAge: gauge('carethread_input_age_seconds', 'Age of the oldest input that is not yet settled.', ['precedence']),
  deadLettersWaiting: gauge('carethread_dead_letters_waiting', 'Dead letters that are neither replayed nor discarded.'),
  overdue: gauge(
    'carethread_overdue_seconds',
    'How long the oldest window, trigger, escalation or webhook call has been due without running.',
    ['work'],
  ),
  dependencyUp: gauge('carethread_dependency_up', "1 if the process's readiness check of it passes.", ['dependency']),
};
