import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationShutdown } from '@nestjs/common';
import type { LimitOverrides, TenantLimits } from '@carethread/contracts';
import { clusterOf, RateCounter, SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import type { Identity } from '@carethread/store';
import type { Refusal } from '../refusal';

/** Of one caller's refusals at the door. Without a cap, a flood that is turned away would still fill the log. */
const LOGGED_REFUSALS_PER_MINUTE = 10;

/** A tenant's limits, and how much of its rate it has used. */
@Injectable()
export class Limits implements OnApplicationShutdown {
  private readonly counter: RateCounter;
  private readonly defaults: TenantLimits;

  constructor(@Inject(SETTINGS) settings: Settings) {
    this.counter = new RateCounter(clusterOf(settings, true));
    this.defaults = {
      requestsPerMinute: settings.CARETHREAD_REQUESTS_PER_MINUTE,
      personRequestsPerMinute: settings.CARETHREAD_PERSON_REQUESTS_PER_MINUTE,
      jsonBytes: settings.CARETHREAD_JSON_BYTES,
      jsonDepth: settings.CARETHREAD_JSON_DEPTH,
      fileBytes: settings.CARETHREAD_FILE_BYTES,
    };
  }

  with(overrides: LimitOverrides): TenantLimits {
    return { ...this.defaults, ...overrides };
  }

  /** Counts a request. A person's own allowance comes first, so that one patient's app cannot spend the clinic's. */
  async spend({ tenantId, principal, role, limits }: Identity): Promise<Refusal | undefined> {
    const { requestsPerMinute, personRequestsPerMinute } = this.with(limits);
    const isPerson = role === 'subject' || role === 'caregiver';
    const own = isPerson ? await this.excess(`${tenantId}:${principal}`, personRequestsPerMinute, 'your') : undefined;
    return own ?? this.excess(tenantId, requestsPerMinute, "the tenant's");
  }

  /** Counts a refusal for a lapsed key or a spent rate, and tells whether the log should still take it. */
  async isWorthLogging({ tenantId, principal }: Identity): Promise<boolean> {
    return (await this.counter.count(`${tenantId}:${principal}:refused`)).uses <= LOGGED_REFUSALS_PER_MINUTE;
  }

  onApplicationShutdown(): void {
    this.counter.close();
  }

  private async excess(key: string, allowance: number, whose: string): Promise<Refusal | undefined> {
    const { uses, secondsLeft } = await this.counter.count(key);
    if (uses <= allowance) return undefined;
    const detail = `${whose} limit of ${allowance} requests a minute is used up: try again in ${secondsLeft} s`;
    return { reason: 'limit', detail, retryAfterSeconds: secondsLeft };
  }
}
