// A request's body as a stream, for files too large to hold in memory.
import { applyDecorators, BadRequestException, UnsupportedMediaTypeException } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { IMPORT_LIMITS } from '@carethread/contracts';
import { tooLarge } from '../access/limits/body-size';
import { visits } from '../access/visit';

const UNPARSED = 'application/x-unparsed';

const streams = ({ routeOptions }: FastifyRequest) => 'streamsFile' in routeOptions.config;

/** The body is a file of any media type, which the route reads with `fileIn`. */
export const StreamsFile = (description: string) =>
  applyDecorators(
    RouteConfig({ streamsFile: true }),
    ApiConsumes('application/octet-stream'),
    ApiBody({ description, schema: { type: 'string', format: 'binary' } }),
  );

/** Fastify picks a parser by media type alone, so these routes' requests are given one whose parser reads nothing. */
export function leaveFilesUnread(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, _reply, done) => {
    if (streams(request)) request.headers['content-type'] = UNPARSED;
    done();
  });
  fastify.addContentTypeParser(UNPARSED, (request, _body, done) =>
    done(streams(request) ? null : new UnsupportedMediaTypeException()),
  );
}

export function fileIn(request: FastifyRequest, mostBytes = Infinity): AsyncIterable<Uint8Array> {
  const { headers, raw } = request;
  const limit = Math.min(visits.get(request)?.limits.fileBytes ?? IMPORT_LIMITS.bytes, mostBytes);
  if (Number(headers['content-length']) > limit) throw tooLarge(limit);
  const bytes = (async function* () {
    try {
      // Destroying the request would close the socket before a refusal could be sent.
      yield* raw.iterator({ destroyOnReturn: false });
    } catch {
      throw new BadRequestException('the upload broke off, and nothing of it was kept');
    }
  })();
  return withinLimit(bytes, limit);
}

export async function* withinLimit(
  bytes: AsyncIterable<Uint8Array>,
  limit: number = IMPORT_LIMITS.bytes,
): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const part of bytes) {
    if ((size += part.length) > limit) throw tooLarge(limit);
    yield part;
  }
}
