import type { Instant, Work } from '@carethread/contracts';
import type { SubjectScope } from '@carethread/store';

/** Clocks differ by this much without anybody being wrong. */
const CLOCK_SKEW_MS = 5 * 60_000;

/** A checked request to change a subject, whichever way it arrived. */
export interface Write {
  /** The caller's id for the whole write, which makes repeating it harmless. */
  claim?: { namespace: string; id: string | undefined; body: unknown };
  /** Runs in the transaction that stores the input. */
  work(scope: SubjectScope, inputId: string): Work | Promise<Work>;
}

/** One warning if any of the times is in the future. */
export function futureWarnings(field: string, times: Instant[]): string[] | undefined {
  const limit = new Date(Date.now() + CLOCK_SKEW_MS).toISOString();
  return times.some((time) => time > limit) ? [`${field} is in the future, so it counts only from then`] : undefined;
}
