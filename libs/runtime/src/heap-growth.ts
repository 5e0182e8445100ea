import { constants, PerformanceObserver } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';

/** How far the heap may grow past what is live before it is collected again, in per cent. */
const GROWTH = { calm: 15, busy: 50 };
const BUSY_WITHIN_MS = 10_000;

const allow = (percent: number) => setFlagsFromString(`--heap-growing-percent=${percent}`);

/**
 * With memory to spare, V8 lets garbage grow to three times what is live, which a long import soon does. A little room keeps
 * memory level under steady traffic. A large batch would be collected again and again within it, so a busy process gets more.
 */
export function limitHeapGrowth(): void {
  let lastAt = 0;
  allow(GROWTH.busy);
  new PerformanceObserver((collections) => {
    for (const entry of collections.getEntries()) {
      const { kind } = (entry as { detail?: { kind: number } }).detail ?? {};
      if (kind !== constants.NODE_PERFORMANCE_GC_MAJOR) continue;
      allow(entry.startTime - lastAt < BUSY_WITHIN_MS ? GROWTH.busy : GROWTH.calm);
      lastAt = entry.startTime;
    }
  }).observe({ type: 'gc' });
}
