import { BadRequestException, StandardSchemaValidationPipe, UnsupportedMediaTypeException } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { LIMITS } from '@carethread/contracts';
import { visits } from '../access/visit';

const SHOWN_FAULTS = 5;

const placeOf = (path: readonly unknown[] = []) =>
  path.reduce<string>(
    (place, key) => (typeof key === 'number' ? `${place}[${key}]` : `${place}${place && '.'}${String(key)}`),
    '',
  );

/** A 400 that names each field at fault. */
export function badRequestOf(issues: readonly { path?: readonly unknown[]; message: string }[]): BadRequestException {
  const faults = issues
    .slice(0, SHOWN_FAULTS)
    .map(({ path, message }) => `${placeOf(path) || 'request'}: ${message.slice(0, 300)}`);
  const more = issues.length > SHOWN_FAULTS ? [`and ${issues.length - SHOWN_FAULTS} more`] : [];
  return new BadRequestException([...faults, ...more].join('; '));
}

export const validationPipe = new StandardSchemaValidationPipe({ exceptionFactory: badRequestOf });

/** As the pipe, for what does not come through a route. */
export function checked<S extends z.ZodType>(schema: S, value: unknown): z.infer<S> {
  const result = schema.safeParse(value);
  if (!result.success) throw badRequestOf(result.error.issues);
  return result.data;
}

export function textOf(body: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(body);
  } catch {
    throw new BadRequestException('the body is not valid UTF-8');
  }
}

const isWithin = (depth: number, value: unknown): boolean =>
  !value || typeof value !== 'object' || (depth > 0 && Object.values(value).every((part) => isWithin(depth - 1, part)));

/** JSON, unless the route takes a file. */
export function parseBody(request: FastifyRequest, body: Buffer): unknown {
  const { routeOptions, headers } = request;
  if ('takesFile' in routeOptions.config) return body;
  if (body.length > 0 && !/^application\/([\w.-]+\+)?json\b/i.test(headers['content-type'] ?? ''))
    throw new UnsupportedMediaTypeException();
  return jsonOf(body, visits.get(request)?.limits.jsonDepth);
}

/** The error names where it breaks, without quoting it. An empty body is no body. */
export function jsonOf(body: Buffer, depth: number = LIMITS.jsonDepth): unknown {
  const text = textOf(body);
  let value: unknown;
  try {
    value = text.trim() === '' ? undefined : JSON.parse(text);
  } catch (error) {
    const position = /at position \d+/.exec((error as Error).message)?.[0];
    throw new BadRequestException(`the body is not valid JSON${position ? ` ${position}` : ''}`);
  }
  if (!isWithin(depth, value)) throw new BadRequestException(`the body is nested over the limit of ${depth} deep`);
  return value;
}
