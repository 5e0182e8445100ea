import { randomUUID } from 'node:crypto';
import type { FastifyRequest, InjectOptions } from 'fastify';
import type { ClientOptions } from '@carethread/client';
import { PURPOSE_HEADER } from '@carethread/contracts';

/** Known only within this process, so that no caller can have its request logged as another channel's. */
const MARK = { header: 'carethread-inner', value: randomUUID() };

export const cameByMcp = ({ headers }: FastifyRequest): boolean => headers[MARK.header] === MARK.value;

/** Sends a tool's calls through the public routes, hooks and guards included, without a socket. */
export function innerFetch({ server, headers, ip }: FastifyRequest): ClientOptions['fetch'] {
  const passed = [PURPOSE_HEADER, 'traceparent'].flatMap((name) => (headers[name] ? [[name, headers[name]]] : []));
  return async (url, init) => {
    const { pathname, search } = new URL(url);
    const answer = await server.inject({
      method: init.method as InjectOptions['method'],
      url: pathname + search,
      headers: { ...Object.fromEntries([...passed, ...new Headers(init.headers)]), [MARK.header]: MARK.value },
      payload: init.body as string | undefined,
      remoteAddress: ip,
    });
    return new Response(answer.body || null, { status: answer.statusCode });
  };
}
