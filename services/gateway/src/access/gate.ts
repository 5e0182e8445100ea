import { BadRequestException, Inject, Injectable, UnauthorizedException } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PURPOSE_HEADER, PURPOSES } from '@carethread/contracts';
import { Authenticator } from './authenticator';
import { withinSize } from './limits/body-size';
import { Limits } from './limits/limits';
import { enforce } from './refusal';
import { ROLES } from './roles';
import { visits } from './visit';
import type { Visit } from './visit';

/** Recognises a request's caller, and holds it to its tenant's limits, before any of its body is read. */
@Injectable()
export class Gate {
  constructor(
    @Inject(Authenticator) private readonly authenticator: Authenticator,
    @Inject(Limits) private readonly limits: Limits,
  ) {}

  attach(fastify: FastifyInstance): void {
    fastify.addHook('preParsing', async (request, reply, body) => {
      const { routeOptions, headers } = request;
      if (!routeOptions.url?.startsWith('/v1/')) return body;
      void reply.header('cache-control', 'no-store');
      const { jsonBytes, fileBytes } = (await this.admit(request)).limits;
      const isSent = headers['content-length'] ?? headers['transfer-encoding'];
      // A route that streams a file reads the request itself, and counts as it goes.
      if (!isSent || 'streamsFile' in routeOptions.config) return body;
      return withinSize(body, headers['content-length'], 'takesFile' in routeOptions.config ? fileBytes : jsonBytes);
    });
  }

  async admit(request: FastifyRequest): Promise<Visit> {
    const secret = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!secret) throw new UnauthorizedException('no API key: send the header "Authorization: Bearer <key>"');
    const { identity, lapse } = await this.authenticator.recognise(secret);
    const stated = request.headers[PURPOSE_HEADER];
    const purpose = PURPOSES.find((one) => one === stated);
    const caller = { ...identity, purpose: purpose ?? ROLES[identity.role].purposes[0] };
    const visit: Visit = { caller, limits: this.limits.with(identity.limits) };
    visits.set(request, visit);

    const refusal = lapse ?? (await this.limits.spend(identity));
    if (refusal && !(await this.limits.isWorthLogging(identity))) visit.logged = 'done';
    enforce(refusal);
    if (stated !== undefined && !purpose)
      throw new BadRequestException(`the ${PURPOSE_HEADER} header must be one of ${PURPOSES.join(', ')}`);
    return visit;
  }
}
