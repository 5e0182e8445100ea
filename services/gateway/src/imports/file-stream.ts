// A request's body as a stream, for files too large to hold in memory.
import {
  applyDecorators,
  BadRequestException,
  PayloadTooLargeException,
  UnsupportedMediaTypeException,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { IMPORT_LIMITS } from '@carethread/contracts';

const UNPARSED = 'application/x-unparsed';

const tooLarge = () =>
  new PayloadTooLargeException(`the file is over the limit of ${IMPORT_LIMITS.bytes / 2 ** 30} GB`);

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

export function fileIn({ headers, raw }: FastifyRequest): AsyncIterable<Uint8Array> {
  if (Number(headers['content-length']) > IMPORT_LIMITS.bytes) throw tooLarge();
  return (async function* () {
    try {
      // Destroying the request would close the socket before a refusal could be sent.
      yield* raw.iterator({ destroyOnReturn: false });
    } catch {
      throw new BadRequestException('the upload broke off, and nothing of it was kept');
    }
  })();
}

export async function* withinLimit(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const part of bytes) {
    if ((size += part.length) > IMPORT_LIMITS.bytes) throw tooLarge();
    yield part;
  }
}
