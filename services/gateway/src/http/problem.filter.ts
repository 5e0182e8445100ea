import { STATUS_CODES } from 'node:http';
import { Catch, HttpException } from '@nestjs/common';
import type { ArgumentsHost, ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LIMITS } from '@carethread/contracts';
import type { RefusalReason } from '@carethread/contracts';
import {
  IdConflictError,
  InvalidExportError,
  InvalidTaskError,
  isOutage,
  LastAdminKeyError,
  LegalHoldError,
  NoSuchSubjectError,
  NoSuchTaskError,
  SubjectExistsError,
  TaskConflictError,
  TooManySpacesError,
  WithheldError,
} from '@carethread/store';
import { log } from '@carethread/telemetry';
import { RefusedError } from '../access/refusal';
import { visits } from '../access/visit';

const DETAILS: Record<number, string> = {
  413: `the body is over the limit of ${LIMITS.jsonBytes / 2 ** 20} MB`,
  415: 'the body must be JSON, sent with Content-Type: application/json',
};

const REFUSAL_STATUS: Partial<Record<RefusalReason, number>> = { expired: 401, revoked: 401, limit: 429 };

function explain(error: unknown): [status: number, detail: string] {
  if (error instanceof NoSuchTaskError) return [404, 'there is no such task: make it with PUT /v1/tasks/{id}'];
  // A subject outside the caller's list must look like one that does not exist.
  if (error instanceof NoSuchSubjectError || (error instanceof RefusedError && error.refusal.reason === 'subject'))
    return [404, 'there is no such subject: create it with PUT /v1/subjects/{id}'];
  if (error instanceof RefusedError) return [REFUSAL_STATUS[error.refusal.reason] ?? 403, error.message];
  if (error instanceof IdConflictError || error instanceof LastAdminKeyError || error instanceof LegalHoldError)
    return [409, error.message];
  if (error instanceof WithheldError) return [403, error.message];
  if (error instanceof TooManySpacesError || error instanceof SubjectExistsError) return [409, error.message];
  if (error instanceof TaskConflictError) return [409, error.message];
  if (error instanceof InvalidExportError || error instanceof InvalidTaskError) return [400, error.message];
  if (isOutage(error)) return [503, 'the database cannot be reached: try again shortly'];
  if (error instanceof HttpException) {
    const status = error.getStatus();
    // Nest wraps Fastify's own errors, whose wording does not say what is wanted.
    const isBare = [STATUS_CODES[status], 'Request body is too large'].includes(error.message);
    return [status, (isBare && DETAILS[status]) || error.message];
  }
  const status = (error as { statusCode?: number } | undefined)?.statusCode;
  if (status && status < 500) return [status, DETAILS[status] ?? (error as Error).message];
  log.error({ error }, 'a request failed');
  return [500, 'the request failed inside Carethread: its log holds the cause'];
}

export function problemOf(error: unknown) {
  const [status, detail] = explain(error);
  return { type: 'about:blank', title: STATUS_CODES[status], status, detail };
}

/** Every error is an RFC 9457 problem whose `detail` names the cause. */
export function sendProblem(error: unknown, reply: FastifyReply): void {
  const problem = problemOf(error);
  const [visit, refusal] = [visits.get(reply.request), error instanceof RefusedError ? error.refusal : undefined];
  if (visit) visit.refusedFor = error instanceof WithheldError ? error.reason : refusal?.reason;
  if (refusal?.retryAfterSeconds) void reply.header('retry-after', refusal.retryAfterSeconds);
  if (problem.status === 401) void reply.header('www-authenticate', 'Bearer');
  void reply.status(problem.status).type('application/problem+json').send(problem);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(error, host.switchToHttp().getResponse<FastifyReply>());
  }
}
