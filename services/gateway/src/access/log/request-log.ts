import { Inject, Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { cameByMcp } from '../../mcp/inner-fetch';
import { changesAnything, touchesHealth } from '../decide';
import { subjectOf, visits } from '../visit';
import type { Visit } from '../visit';
import { AccessLog } from './access-log';
import type { AccessRecord } from './access-log';

const named = z.string().optional().catch(undefined);
const list = z.object({ items: z.array(z.object({ id: named, subject: named })) }).catch({ items: [] });

/** A list of subjects names each in `id`, and any other list across the tenant in `subject`. */
function subjectsIn(answer: unknown, { needs }: Visit): string[] {
  const field = needs?.includes('subjects:read') ? 'id' : 'subject';
  return [...new Set(list.parse(answer).items.flatMap((item) => item[field] ?? []))];
}

function recordOf(request: FastifyRequest, { caller, needs }: Visit): AccessRecord {
  const { tenantId, principal, role, purpose } = caller;
  const changes = !['GET', 'HEAD'].includes(request.method) && (!needs || changesAnything(needs));
  return {
    ...{ tenantId, principal, role, purpose },
    channel: cameByMcp(request) ? 'mcp' : 'http',
    action: changes ? 'change' : 'read',
    operation: `${request.method} ${request.routeOptions.url?.replace(/:(\w+)/g, '{$1}')}`,
    subject: subjectOf(request),
    space: (request.params as { space?: string }).space,
    task: (request.params as { task?: string }).task,
  };
}

/** Logs HTTP requests: a change before it is made, and a read or a failure before it is answered. */
@Injectable()
export class RequestLog {
  constructor(@Inject(AccessLog) private readonly log: AccessLog) {}

  attach(fastify: FastifyInstance): void {
    fastify.addHook('preSerialization', (request, _reply, answer, done) => {
      const visit = visits.get(request);
      if (visit && subjectOf(request) === undefined && touchesHealth(visit.needs ?? []))
        visit.listed = subjectsIn(answer, visit);
      done(null, answer);
    });
    fastify.addHook('onSend', async (request, reply, payload) => {
      const visit = visits.get(request);
      if (visit) await this.beforeAnswer(request, visit, reply.statusCode);
      return payload;
    });
  }

  async beforeHandling(request: FastifyRequest, visit: Visit): Promise<void> {
    const record = recordOf(request, visit);
    if (record.action === 'read') return;
    const subjectId = await this.log.record(record);
    // A subject that this request creates has no id yet, and gets an entry of its own afterwards.
    if (subjectId || record.subject === undefined) visit.logged = 'ahead';
  }

  private async beforeAnswer(request: FastifyRequest, visit: Visit, status: number): Promise<void> {
    const { logged, needs, listed, refusedFor: reason } = visit;
    // If the log fails, the problem that says so comes this way too.
    visit.logged = 'done';
    const succeeded = status < 400;
    if (logged === 'done' || (succeeded && (logged === 'ahead' || needs?.length === 0))) return;
    const outcome = succeeded ? 'allowed' : reason || status === 403 ? 'refused' : 'failed';
    const record = { ...recordOf(request, visit), outcome, reason, status } as const;
    const subjects = listed?.length ? listed : [record.subject];
    await Promise.all(subjects.map((subject) => this.log.record({ ...record, subject })));
  }
}
