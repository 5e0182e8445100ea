export { describeError, log } from './log';
export { collectProcessMetrics, metrics, registry } from './metrics';
export {
  contextFrom,
  continueTrace,
  currentTraceparent,
  isTraced,
  recordSpan,
  startTracing,
  tracer,
  untraced,
} from './tracing';
