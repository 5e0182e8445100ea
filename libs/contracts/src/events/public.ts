// The CloudEvents on a tenant's own topics. Unlike internal events, they carry health text and the caller's ids.
import { z } from 'zod';
import { consentBody } from '../api/consent';
import { erasureReceipt } from '../api/erasure';
import { callerId, timeZone } from '../api/fields';
import { importQuery } from '../api/imports';
import { eventBody, messageBody, observationsBody, subjectBody } from '../api/requests';
import * as responses from '../api/responses';
import { correctionBody } from '../api/series';

/** A header can only hold the word. */
const flag = z.union([z.boolean(), z.stringbool()], { error: 'must be true or false' });

/** Other extension attributes are allowed, and ignored. */
export const inAttributes = z.object({
  specversion: z.literal('1.0', 'must be "1.0"'),
  id: callerId.describe('With `source`, names the event: sending it again does nothing.'),
  source: z.string().min(1).max(1000),
  type: z.string().min(1).max(200),
  subject: callerId.optional().describe("Your id for the subject. Use it as the record's key too."),
  correlationid: callerId.optional().describe('Copied to the events that answer this one.'),
  traceparent: z.string().max(200).optional(),
});

export type InAttributes = z.infer<typeof inAttributes>;

/** What the query of an import says over HTTP. */
export const recordAttributes = z.object({
  filename: importQuery.shape.filename,
  mapping: importQuery.shape.mapping,
  dateorder: importQuery.shape.dateOrder,
  backfill: flag.optional().describe('Builds memory and notifies nobody. By default, so does what is over a day old.'),
  enrol: flag.optional().describe('Without a subject: creates those whom no identifier matches.'),
  timezone: timeZone.optional().describe('For times with no offset, and for subjects that `enrol` creates.'),
  locale: subjectBody.shape.locale.optional().describe('Without a subject: for those created.'),
});

/** The types whose data is JSON. Each `data` is the body of the route that does the same. */
export const IN_EVENTS = {
  'carethread.enrolment.v1': { summary: 'Create a subject, or replace its settings', data: subjectBody },
  'carethread.message.v1': { summary: 'Send a message, which is answered with a reply', data: messageBody },
  'carethread.observations.v1': { summary: 'Store measured values', data: observationsBody },
  'carethread.correction.v1': {
    summary: 'Correct or retract a reading',
    data: correctionBody.safeExtend({ readingId: callerId }),
  },
  'carethread.event.v1': { summary: 'Report an event that triggers may wait for', data: eventBody },
  'carethread.consent.v1': { summary: "Record the subject's decision on a purpose", data: consentBody },
  'carethread.erasure.v1': {
    summary: 'Erase a subject and everything stored about it',
    data: z.strictObject({}).nullish(),
  },
} satisfies Record<string, { summary: string; data: z.ZodType }>;

export type InEventType = keyof typeof IN_EVENTS;
export type InEventData<T extends InEventType> = z.infer<(typeof IN_EVENTS)[T]['data']>;

/** The one type whose data is a file. */
export const RECORD_EVENT = 'carethread.record.v1';

export const outAttributes = z.object({
  specversion: z.literal('1.0'),
  id: z.uuid().describe('An event may arrive twice, always under the same id.'),
  source: z.string(),
  subject: z.string().optional().describe("Also the record's key. Absent only if the event answered had none."),
  time: z.iso.datetime(),
  datacontenttype: z.literal('application/json'),
  causationid: z.string().optional().describe('The id of your event that this one answers.'),
  correlationid: z.string().optional().describe("That event's `correlationid`, or else its id."),
  traceparent: z.string().optional(),
});

const notificationIds = z.array(z.uuid()).describe('The ids of the alert and trigger events that the input caused.');

export const memoryState = z.object({
  id: z.uuid(),
  layer: z.enum(['L2', 'L3']),
  section: z.string().optional().describe("A fact's part of the profile."),
  text: z.string(),
  status: z.string(),
  authority: z.string(),
  validFrom: z.iso.datetime(),
  validTo: z.iso.datetime().nullable(),
  sourceIds: z.array(z.string()),
});

export type MemoryState = z.infer<typeof memoryState>;

export const OUT_EVENTS = {
  'carethread.reply.v1': {
    summary: 'The answer to a message',
    data: responses.message.partial({ context: true }).extend({ notificationIds }),
  },
  'carethread.input.accepted.v1': {
    summary: 'Any other event has taken effect',
    data: z.object({
      type: z.string(),
      result: z.union([erasureReceipt, z.looseObject({})]).describe('What the route that does the same answers.'),
      notificationIds: notificationIds.optional(),
    }),
  },
  'carethread.input.rejected.v1': {
    summary: 'An event was refused: an RFC 9457 problem, and where the record is on the in topic',
    data: responses.problem.extend({ partition: z.int(), offset: z.string() }),
  },
  'carethread.memory.changed.v1': {
    summary: 'Facts or procedures were added, revised, ended or forgotten',
    data: z.object({ changed: z.array(memoryState), removed: z.array(z.uuid()) }),
  },
  'carethread.trigger.fired.v1': { summary: 'A trigger fired', data: responses.notification },
  'carethread.alert.v1': { summary: 'A red flag was raised, escalated or withdrawn', data: responses.notification },
} satisfies Record<string, { summary: string; data: z.ZodType }>;

export type OutEventType = keyof typeof OUT_EVENTS;
