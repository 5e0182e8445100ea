import { BadRequestException } from '@nestjs/common';
import { z } from 'zod';
import { IN_EVENTS, inAttributes, RECORD_EVENT, recordAttributes } from '@carethread/contracts';
import type { InAttributes, InEventData, InEventType } from '@carethread/contracts';
import { checked } from '../http/validation';
import { dataAsFile, dataAsJson } from './cloud-event';
import type { Envelope } from './cloud-event';
import type { Cause } from './out-events';

export type RecordEvent = InAttributes & {
  type: typeof RECORD_EVENT;
  file: Buffer;
  options: z.infer<typeof recordAttributes>;
};

export type JsonEvent = InAttributes & { type: InEventType; subject: string; data: InEventData<InEventType> };

export type InEvent = RecordEvent | JsonEvent;

const isJsonType = (type: string): type is InEventType => Object.hasOwn(IN_EVENTS, type);

/** Checks an event as its route checks a request. The 400 names the field. */
export function inEventOf(envelope: Envelope): InEvent {
  const { type, subject, ...attributes } = checked(inAttributes, envelope.attributes);
  if (type === RECORD_EVENT) {
    const options = checked(recordAttributes, envelope.attributes);
    return { ...attributes, type, subject, options, file: dataAsFile(envelope) };
  }
  if (!isJsonType(type))
    throw new BadRequestException(`type: must be one of ${[...Object.keys(IN_EVENTS), RECORD_EVENT].join(', ')}`);
  if (subject === undefined) throw new BadRequestException('subject: must be your id for the subject');
  const { data } = checked(z.object({ data: IN_EVENTS[type].data }), { data: dataAsJson(envelope) });
  return { ...attributes, type, subject, data };
}

/** The attributes that are sound, so that even a malformed event's rejection can be matched with it. */
export function causeOf(attributes: Envelope['attributes'], key: string | undefined): Cause {
  const sound = (value: unknown) => inAttributes.shape.id.safeParse(value).data;
  return {
    id: sound(attributes['id']),
    correlationid: sound(attributes['correlationid']),
    subject: sound(attributes['subject']) ?? sound(key),
  };
}

/** What makes two events with one id the same. Words that are not to be remembered leave not even a digest. */
export function contentOf(event: InEvent): unknown {
  const { type, subject } = event;
  if (type === RECORD_EVENT) return [type, subject, event.file.toString('base64')];
  return [type, subject, event.data && 'remember' in event.data && !event.data.remember ? null : event.data];
}
