import { applyDecorators, HttpCode } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import {
  ApiBearerAuth,
  ApiBody,
  ApiConsumes,
  ApiHeader,
  ApiOperation,
  ApiParam,
  ApiProduces,
  ApiResponse,
} from '@nestjs/swagger';
import { z } from 'zod';
import { responses } from '@carethread/contracts';

export const SUBJECT_PATH = 'v1/subjects/:subject';

const problem = {
  'application/problem+json': { schema: z.toJSONSchema(responses.problem, { target: 'openapi-3.0' }) as object },
};

/** Swagger skips the parameters of a method without the type metadata that only tsc emits. Their schemas say it all. */
const WithParameters: MethodDecorator = (target, name, { value }) =>
  Reflect.defineMetadata('design:paramtypes', Array((value as () => unknown).length).fill(Object), target, name);

/** A route's entry in the OpenAPI document. Without a schema it answers 204. */
export const Answers = (summary: string, schema?: z.ZodType) =>
  applyDecorators(
    WithParameters,
    ApiBearerAuth(),
    ApiOperation({ summary }),
    HttpCode(schema ? 200 : 204),
    ApiResponse(
      schema ? { status: 200, description: 'Done.', standardSchema: schema } : { status: 204, description: 'Done.' },
    ),
    ApiResponse({ status: 'default', description: 'A problem, whose `detail` names the cause.', content: problem }),
  );

/** The body is a file, of any media type, and reaches the route as bytes. */
export const TakesFile = (description: string) =>
  applyDecorators(
    RouteConfig({ takesFile: true }),
    ApiConsumes('application/octet-stream'),
    ApiBody({ description, schema: { type: 'string', format: 'binary' } }),
  );

export const AboutSubject = () =>
  ApiParam({ name: 'subject', type: String, description: 'Your own id for the subject.' });

/** For a write that passes through the services. */
export const MayAnswerLater = (status: z.ZodType = responses.inputStatus) =>
  applyDecorators(
    ApiHeader({
      name: 'prefer',
      required: false,
      description: '`respond-async` answers 202 as soon as the write is durable.',
    }),
    ApiResponse({
      status: 202,
      description: 'Durable. `Location` tells how it goes on.',
      standardSchema: status,
    }),
  );

export const MayStream = () =>
  applyDecorators(
    ApiProduces('application/json', 'text/event-stream'),
    ApiResponse({
      status: 200,
      description: 'As an event stream: `accepted`, each `part` of the reply, then this body as `result`; or `error`.',
    }),
  );
