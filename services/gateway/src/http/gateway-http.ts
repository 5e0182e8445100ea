import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '@carethread/contracts';
import { SETTINGS } from '@carethread/runtime';
import type { Settings } from '@carethread/runtime';
import { Gate } from '../access/gate';
import { RequestLog } from '../access/log/request-log';
import { setBrowserPolicy } from './browser-policy';
import { asyncApiDocument } from '../topics/async-api';
import { leaveFilesUnread } from '../imports/file-stream';
import { serveConsole } from './console';
import { announceAddress } from './own-address';
import { ProblemFilter, sendProblem } from './problem.filter';
import { traceRequests } from './request-tracing';
import { parseBody, validationPipe } from './validation';

function serveOpenApi(app: NestFastifyApplication): void {
  const frame = new DocumentBuilder()
    .setOpenAPIVersion('3.0.3')
    .setTitle('Carethread')
    .setDescription('Governed long-term memory for health assistants. Errors are RFC 9457 problems.')
    .setVersion('1')
    .setLicense('Apache-2.0', 'https://www.apache.org/licenses/LICENSE-2.0')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'API key or OIDC token' })
    .build();
  SwaggerModule.setup('docs', app, () => SwaggerModule.createDocument(app, frame), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Carethread API',
    swaggerOptions: { validatorUrl: null },
  });
}

function configure(app: NestFastifyApplication): void {
  const fastify = app.getHttpAdapter().getInstance() as FastifyInstance;
  setBrowserPolicy(fastify, app.get<Settings>(SETTINGS).CARETHREAD_CORS_ORIGINS);
  app.get(Gate).attach(fastify);
  app.get(RequestLog).attach(fastify);
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request: FastifyRequest, body: Buffer) =>
    Promise.resolve().then(() => parseBody(request, body)),
  );
  leaveFilesUnread(fastify);
  serveConsole(fastify);
  let asyncApi: object | undefined;
  fastify.get('/asyncapi.json', () => (asyncApi ??= asyncApiDocument()));
  announceAddress(fastify, app.get<Settings>(SETTINGS));
  traceRequests(fastify);
  app.useGlobalFilters(new ProblemFilter());
  app.useGlobalPipes(validationPipe);
  serveOpenApi(app);
}

export const gatewayHttp = () => ({
  adapter: new FastifyAdapter({
    bodyLimit: LIMITS.jsonBytes,
    // Longer than any valid id, so that one over its limit is told so instead of finding no route.
    routerOptions: { maxParamLength: 4000 },
    frameworkErrors: (error: unknown, _request: unknown, reply: FastifyReply) => sendProblem(error, reply),
  }),
  configure,
});
