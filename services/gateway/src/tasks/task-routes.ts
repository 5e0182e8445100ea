import { createParamDecorator } from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { callerId } from '@carethread/contracts';
import type { TaskName } from '@carethread/store';
import { visits } from '../access/visit';
import type { Visit } from '../access/visit';
import { checked } from '../http/validation';

export const TASK_PATH = 'v1/tasks/:task';

const params = z.object({ task: callerId });

export const AboutTask = () => ApiParam({ name: 'task', type: String, description: 'Your own id for the task.' });

/** The task in the route's path, within the caller's tenant. */
export const TheTask = createParamDecorator((_data, context: ExecutionContext): TaskName => {
  const request = context.switchToHttp().getRequest<FastifyRequest>();
  return { tenantId: (visits.get(request) as Visit).caller.tenantId, name: checked(params, request.params).task };
});

export const addressOf = ({ name }: TaskName, ...rest: string[]): string =>
  ['/v1/tasks', ...[name, ...rest].map(encodeURIComponent)].join('/');

export const wantsLater = ({ request }: FastifyReply): boolean =>
  /\brespond-async\b/i.test(String(request.headers['prefer'] ?? ''));

/** Answers 202, with where to look. */
export function answerLater(reply: FastifyReply, location: string): void {
  void reply.status(202).header('preference-applied', 'respond-async').header('location', location);
}
