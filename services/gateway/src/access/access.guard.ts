import { BadRequestException, createParamDecorator, ForbiddenException, Inject, Injectable } from '@nestjs/common';
import type { CanActivate, ExecutionContext } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import type { FastifyRequest } from 'fastify';
import { callerId } from '@carethread/contracts';
import type { Permission } from '@carethread/contracts';
import type { Caller, SubjectName } from '@carethread/store';
import { ConsentCheck, requesterOf } from '../consent/consent-check';
import { WHOLE_RECORD } from '../consent/whole-record';
import { inOwnVoice } from './authority';
import { refusalOf } from './decide';
import { Gate } from './gate';
import { RequestLog } from './log/request-log';
import { NEEDS } from './needs';
import { enforce } from './refusal';
import { subjectOf, visits } from './visit';
import type { Visit } from './visit';

const PUBLIC_ROUTES = ['/healthz', '/readyz', '/metrics'];

const requestOf = (context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>();

const callerOf = (context: ExecutionContext) => (visits.get(requestOf(context)) as Visit).caller;

/** The schemas of the handler's parameters, its body's among them. */
function schemasOf(context: ExecutionContext): unknown[] {
  const parameters: unknown = Reflect.getMetadata(ROUTE_ARGS_METADATA, context.getClass(), context.getHandler().name);
  return Object.values((parameters ?? {}) as Record<string, { schema?: unknown }>).map(({ schema }) => schema);
}

/** Every route needs a caller who holds its permissions, unless it is listed here as public. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    @Inject(Gate) private readonly gate: Gate,
    @Inject(RequestLog) private readonly log: RequestLog,
    @Inject(ConsentCheck) private readonly consent: ConsentCheck,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = requestOf(context);
    if (PUBLIC_ROUTES.includes(request.routeOptions.url ?? '')) return true;
    const visit = visits.get(request) ?? (await this.gate.admit(request));
    const needs = (visit.needs = Reflect.getMetadata(NEEDS, context.getHandler()) as Permission[] | undefined);
    if (!needs) throw new ForbiddenException('this route declares no permission, so nobody may call it');

    const subject = subjectOf(request);
    const fault = callerId.optional().safeParse(subject).error?.issues[0];
    if (fault) throw new BadRequestException(`subject id: ${fault.message}`);
    // The log flags an entry by its purpose, and this one must be flagged whatever the header says.
    if (needs.includes('emergency:open') && visit.caller.role === 'clinician') visit.caller.purpose = 'emergency';
    const reader = (visit.reader = requesterOf(
      visit.caller,
      needs,
      Reflect.hasMetadata(WHOLE_RECORD, context.getHandler()),
    ));
    const granted = await this.consent.isGranted(visit, reader, subject);
    enforce(refusalOf(visit.caller, { needs, subject, body: request.body, granted }));
    if (reader.needs === 'all' && subject !== undefined) await this.consent.requireWhole(visit.caller, reader, subject);
    for (const schema of schemasOf(context)) request.body = inOwnVoice(visit.caller, request.body, schema);
    await this.log.beforeHandling(request, visit);
    return true;
  }
}

export const TheCaller = createParamDecorator((_data, context): Caller => callerOf(context));

/** The subject in the route's path, within the caller's tenant, as far as the caller may see it. */
export const TheSubject = createParamDecorator((_data, context): SubjectName => ({
  tenantId: callerOf(context).tenantId,
  externalId: subjectOf(requestOf(context)) as string,
  reader: visits.get(requestOf(context))?.reader,
}));
