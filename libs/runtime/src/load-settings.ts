import { z } from 'zod';
import { DEFAULT_CONCURRENCY } from '@carethread/bus';
import { count } from './setting-types';

/** How much a process takes on, and how it lets go. */
export const loadSettings = {
  CARETHREAD_SUBJECT_WAITING_INPUTS: count
    .default(5000)
    .describe("How many of a subject's inputs may [wait](monitoring.md#back-pressure). Backfill is counted apart."),
  CARETHREAD_TENANT_WAITING_INPUTS: count.default(50_000).describe('The same for all the subjects of a tenant.'),
  CARETHREAD_LIVE_CONCURRENCY: count
    .default(DEFAULT_CONCURRENCY.live)
    .describe('How many events of each type a process [handles at once](monitoring.md#fairness).'),
  CARETHREAD_BACKFILL_CONCURRENCY: count
    .default(DEFAULT_CONCURRENCY.backfill)
    .describe('How many steps of backfill it handles beside them.'),
  CARETHREAD_DRAIN_DELAY_SECONDS: z.coerce
    .number()
    .min(0)
    .max(600)
    .default(0)
    .describe('How long after SIGTERM a process still takes requests, while `/readyz` turns load balancers away.'),
  CARETHREAD_DRAIN_SECONDS: count
    .max(3600)
    .default(12)
    .describe('How long it then has to [finish its work](monitoring.md#stopping).'),
};
