import type { RefusalReason } from '@carethread/contracts';

export interface Refusal {
  /** Goes into the access log, which `detail` never does. */
  reason: RefusalReason;
  detail: string;
  retryAfterSeconds?: number;
}

/** A refusal on its way out of a request. */
export class RefusedError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.detail);
  }
}

export function enforce(refusal: Refusal | undefined): void {
  if (refusal) throw new RefusedError(refusal);
}
