import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, PayloadTooLargeException } from '@nestjs/common';
import type { ArgumentsHost, ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LIMITS } from '@carethread/contracts';
import { IdConflictError, isOutage, NoSuchSubjectError } from '@carethread/store';
import { log } from '@carethread/telemetry';

const DETAILS: Record<number, string> = {
  413: `the body is over the limit of ${LIMITS.jsonBytes / 2 ** 20} MB`,
  415: 'the body must be JSON, sent with Content-Type: application/json',
};

function explain(error: unknown): [status: number, detail: string] {
  if (error instanceof NoSuchSubjectError)
    return [404, 'there is no such subject: create it with PUT /v1/subjects/{id}'];
  if (error instanceof IdConflictError) return [409, error.message];
  if (error instanceof PayloadTooLargeException) return [413, error.message];
  if (isOutage(error)) return [503, 'the database cannot be reached: try again shortly'];
  const status =
    error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number } | undefined)?.statusCode;
  if (status && (error instanceof HttpException || status < 500))
    return [status, DETAILS[status] ?? (error as Error).message];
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
  if (problem.status === 401) void reply.header('www-authenticate', 'Bearer');
  void reply.status(problem.status).type('application/problem+json').send(problem);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(error, host.switchToHttp().getResponse<FastifyReply>());
  }
}
