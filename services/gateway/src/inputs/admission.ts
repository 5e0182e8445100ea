import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import type { Precedence, SubjectScope } from '@carethread/store';
import { metrics } from '@carethread/telemetry';
import { RefusedError } from '../access/refusal';

const RETRY_AFTER_SECONDS = 5;

/** A long queue is slow to count, so between counts it is taken to grow by each write, and never to shrink. */
const RECOUNT_MS = 1000;

/** Turns writes away while too many wait. Each precedence is counted apart, so that a backfill cannot shut out a message. */
@Injectable()
export class Admission {
  private readonly lengths = new LRUCache<string, { length: number }>({ max: 10_000, ttl: RECOUNT_MS });

  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  /** Call it in the transaction that has queued the input, which a refusal undoes. */
  async admit(scope: SubjectScope, precedence: Precedence): Promise<void> {
    const own = await this.within(scope, 'subject', precedence, this.settings.CARETHREAD_SUBJECT_WAITING_INPUTS);
    // Others' backlog never refuses a subject's next word.
    if (precedence === 'live' && own <= 1) return;
    await this.within(scope, 'tenant', precedence, this.settings.CARETHREAD_TENANT_WAITING_INPUTS);
  }

  private async within({ ref, inputs }: SubjectScope, of: 'subject' | 'tenant', precedence: Precedence, limit: number) {
    const key = `${ref.tenantId}/${precedence}`;
    const known = of === 'tenant' ? this.lengths.get(key) : undefined;
    if (known && known.length < limit) return ++known.length;
    const length = await inputs.queue.length(of, precedence, limit + 1);
    if (of === 'tenant') this.lengths.set(key, { length });
    if (length <= limit) return length;
    metrics.inputsRefused.inc({ limit: of });
    const kind = precedence === 'backfill' ? 'backfill inputs' : 'inputs';
    throw new RefusedError({
      reason: 'limit',
      detail: `this ${of} is at its limit of ${limit} waiting ${kind}: nothing was stored, so send it again later`,
      retryAfterSeconds: RETRY_AFTER_SECONDS,
    });
  }
}
