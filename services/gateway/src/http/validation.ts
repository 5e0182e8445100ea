import { BadRequestException, StandardSchemaValidationPipe, UnsupportedMediaTypeException } from '@nestjs/common';
import type { ArgumentMetadata } from '@nestjs/common';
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

interface Issue {
  path?: readonly unknown[];
  message: string;
  code?: string;
}

const valueAt = (input: unknown, path: readonly unknown[] = []): unknown =>
  path.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[String(key)], input);

/** A refinement's own message stays: it may say why a field that is usually optional is needed. */
const isMissing = ({ path, code }: Issue, input: unknown): boolean =>
  code !== 'custom' && valueAt(input, path) === undefined;

/** A 400 that names each field at fault. Without the input, a missing field is known only by zod's wording. */
export function badRequestOf(issues: readonly Issue[], given?: { input: unknown; name?: string }): BadRequestException {
  const faults = issues.slice(0, SHOWN_FAULTS).map((issue) => {
    const missing = issue.message.endsWith('received undefined') || (given && isMissing(issue, given.input));
    const place = placeOf([...(given?.name ? [given.name] : []), ...(issue.path ?? [])]);
    return `${place || 'request'}: ${missing ? 'is required' : issue.message.slice(0, 300)}`;
  });
  const more = issues.length > SHOWN_FAULTS ? [`and ${issues.length - SHOWN_FAULTS} more`] : [];
  return new BadRequestException([...faults, ...more].join('; '));
}

/** Nest's own pipe hands over the issues alone, without the input or the name of a path's parameter. */
class ValidationPipe extends StandardSchemaValidationPipe {
  override async transform<T>(input: T, metadata: ArgumentMetadata): Promise<T> {
    if (!metadata.schema || !this.toValidate(metadata)) return input;
    this.stripProtoKeys(input);
    const result = await this.validate<T>(input, metadata.schema);
    if (result.issues) throw badRequestOf(result.issues, { input, name: metadata.data });
    return result.value;
  }
}

export const validationPipe = new ValidationPipe();

/** As the pipe, for what does not come through a route. */
export function checked<S extends z.ZodType>(schema: S, input: unknown): z.infer<S> {
  const result = schema.safeParse(input);
  if (!result.success) throw badRequestOf(result.error.issues, { input });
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
