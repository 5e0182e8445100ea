import {
  BadRequestException,
  createParamDecorator,
  ForbiddenException,
  Inject,
  Injectable,
  UnauthorizedException,
} from '@nestjs/common';
import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { callerId } from '@carethread/contracts';
import type { Permission } from '@carethread/contracts';
import { NoSuchSubjectError, Store } from '@carethread/store';
import type { Caller, SubjectName } from '@carethread/store';
import { refusalOf } from './decide';
import { NEEDS } from './needs';

type Request = FastifyRequest<{ Params: { subject?: string } }> & { caller: Caller };

const PUBLIC_ROUTES = ['/healthz', '/readyz', '/metrics'];

const requestOf = (context: ExecutionContext) => context.switchToHttp().getRequest<Request>();

/** Every route needs a key unless it is listed here as public. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(@Inject(Store) private readonly store: Store) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = requestOf(context);
    if (PUBLIC_ROUTES.includes(request.routeOptions.url ?? '')) return true;
    const apiKey = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!apiKey) throw new UnauthorizedException('no API key: send the header "Authorization: Bearer <key>"');
    const caller = await this.store.tenants.authenticate(apiKey);
    if (!caller) throw new UnauthorizedException('the API key is not valid');

    const { subject } = request.params;
    if (subject !== undefined) {
      const fault = callerId.safeParse(subject).error?.issues[0];
      if (fault) throw new BadRequestException(`subject id: ${fault.message}`);
    }
    const needs = Reflect.getMetadata(NEEDS, context.getHandler()) as Permission[] | undefined;
    if (!needs) throw new ForbiddenException('this route declares no permission, so nobody may call it');
    const refusal = refusalOf(caller, { needs, subject });
    if (refusal) throw refusal.reason === 'subject' ? new NoSuchSubjectError() : new ForbiddenException(refusal.detail);
    request.caller = caller;
    return true;
  }
}

export const TheCaller = createParamDecorator((_data, context): Caller => requestOf(context).caller);

/** The subject in the route's path, within the caller's tenant. */
export const TheSubject = createParamDecorator((_data, context): SubjectName => {
  const { caller, params } = requestOf(context);
  return { tenantId: caller.tenantId, externalId: params.subject as string };
});
