import { z } from 'zod';
import { inTopicOf, outTopicOf } from '@carethread/bus';
import {
  IN_EVENTS,
  inAttributes,
  OUT_EVENTS,
  outAttributes,
  RECORD_EVENT,
  recordAttributes,
} from '@carethread/contracts';

const DESCRIPTION = `A tenant's two Kafka topics. Events are CloudEvents 1.0, shown here in structured mode.
The in topic also takes binary mode: each attribute in a \`ce_\` header, and \`data\` as the record's value.`;

type Side = 'in' | 'out';

const messageOf = (side: Side, type: string, summary: string, frame: z.ZodObject) => ({
  name: type,
  summary,
  contentType: 'application/cloudevents+json',
  correlationId: { location: `$message.payload#/${side === 'in' ? 'id' : 'causationid'}` },
  bindings: { kafka: { key: { type: 'string', description: "The subject's id. One key's events keep their order." } } },
  payload: z.toJSONSchema(frame.extend({ type: z.literal(type) }), { target: 'draft-7', io: 'input' }),
});

const record = inAttributes.extend({
  ...recordAttributes.shape,
  data: z.unknown().optional().describe('A text file as a string, or a FHIR resource as JSON.'),
  data_base64: z.base64().optional().describe('Any file.'),
});

const inMessages = () => [
  ...Object.entries(IN_EVENTS).map(([type, { summary, data }]) =>
    messageOf('in', type, summary, inAttributes.required({ subject: true }).extend({ data })),
  ),
  messageOf('in', RECORD_EVENT, 'Import a file: for the subject, or without one, routed by identifier', record),
];

const outMessages = () =>
  Object.entries(OUT_EVENTS).map(([type, { summary, data }]) =>
    messageOf('out', type, summary, outAttributes.extend({ data })),
  );

const channelOf = (address: string, messages: { name: string }[]) => ({
  address,
  parameters: { tenant: { description: "The tenant's id. It is never read from an event." } },
  messages: Object.fromEntries(messages.map((message) => [message.name, message])),
});

/** Generated from the schemas that check the events. */
export const asyncApiDocument = () => ({
  asyncapi: '3.0.0',
  info: {
    title: 'Carethread events',
    version: '1',
    description: DESCRIPTION,
    license: { name: 'Apache-2.0', url: 'https://www.apache.org/licenses/LICENSE-2.0' },
  },
  channels: {
    in: channelOf(inTopicOf('{tenant}'), inMessages()),
    out: channelOf(outTopicOf('{tenant}'), outMessages()),
  },
  operations: {
    receive: { action: 'receive', channel: { $ref: '#/channels/in' }, reply: { channel: { $ref: '#/channels/out' } } },
    send: { action: 'send', channel: { $ref: '#/channels/out' } },
  },
});
