import type { FastifyRequest } from 'fastify';
import type { Permission, RefusalReason, Requester, TenantLimits } from '@carethread/contracts';
import type { Caller } from '@carethread/store';

/** What is known of an HTTP request once its key or token is recognised. */
export interface Visit {
  caller: Caller;
  limits: TenantLimits;
  needs?: readonly Permission[];
  /** Who the store takes the request to be from. */
  reader?: Requester;
  refusedFor?: RefusalReason;
  /** The subjects that a list across the tenant shows. */
  listed?: string[];
  /** `ahead`: its change was logged before being made. `done`: nothing more is to be logged. */
  logged?: 'ahead' | 'done';
}

export const visits = new WeakMap<FastifyRequest, Visit>();

export const subjectOf = ({ params }: FastifyRequest): string | undefined => (params as { subject?: string }).subject;
