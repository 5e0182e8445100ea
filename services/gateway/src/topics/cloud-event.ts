// The Kafka binding of CloudEvents 1.0.
import { BadRequestException } from '@nestjs/common';
import { z } from 'zod';
import type { InRecord } from '@carethread/bus';
import { LIMITS } from '@carethread/contracts';
import { checked, jsonOf } from '../http/validation';

/** An event whose attributes are not yet checked. Its data is either bytes or a JSON value. */
export interface Envelope {
  attributes: Record<string, unknown>;
  data: unknown;
}

const BINARY_PREFIX = 'ce_';

const structured = z.looseObject(
  { data: z.unknown().optional(), data_base64: z.base64('must be base64').nullish() },
  'must be one CloudEvent as a JSON object, or have its attributes in ce_ headers',
);

/** A record with no headers at all, as a console producer writes it, is taken to be in structured mode. */
export function envelopeOf({ headers, value, fault }: Pick<InRecord, 'headers' | 'value' | 'fault'>): Envelope {
  if (fault) throw new BadRequestException(fault);
  const inHeaders = Object.entries(headers)
    .filter(([name]) => name.startsWith(BINARY_PREFIX))
    .map(([name, content]) => [name.slice(BINARY_PREFIX.length), content] as const);
  const { traceparent } = headers;
  if (inHeaders.length > 0 && !/^application\/cloudevents/i.test(headers['content-type'] ?? ''))
    return { attributes: { traceparent, ...Object.fromEntries(inHeaders) }, data: value };

  const { data = null, data_base64: base64 = null, ...rest } = checked(structured, json(value) ?? null);
  // In the JSON format, null means that a member is not set.
  if (data !== null && base64 !== null) throw new BadRequestException('give either data or data_base64');
  const attributes = Object.fromEntries(Object.entries(rest).filter(([, content]) => content !== null));
  return {
    attributes: { traceparent, ...attributes },
    data: base64 === null ? (data ?? undefined) : Buffer.from(base64, 'base64'),
  };
}

function json(bytes: Buffer): unknown {
  if (bytes.length > LIMITS.jsonBytes)
    throw new BadRequestException(`the event is over the limit of ${LIMITS.jsonBytes / 2 ** 20} MB`);
  return jsonOf(bytes);
}

export const dataAsJson = ({ data }: Envelope): unknown => (Buffer.isBuffer(data) ? json(data) : data);

/** In structured mode, a text file may be a JSON string, and a FHIR resource the JSON itself. */
export function dataAsFile({ data }: Envelope): Buffer {
  if (data === undefined || data === null) throw new BadRequestException('data: must hold the file');
  return Buffer.isBuffer(data) ? data : Buffer.from(typeof data === 'string' ? data : JSON.stringify(data));
}
