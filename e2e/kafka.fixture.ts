// A clinic's side of the public topics.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { Kafka, logLevel, Partitioners } from 'kafkajs';
import { expect, vi } from 'vitest';
import { inTopicOf, outTopicOf } from '@carethread/bus';
import { OUT_EVENTS, outAttributes } from '@carethread/contracts';
import { SOON } from './product.fixture';

const ANSWERS = /^carethread\.(reply|input\.accepted|input\.rejected)\.v1$/;

export const ENROLMENT = { timeZone: 'Europe/London', locale: 'en-GB' };

export const eventOf = (type, subject, data, more = {}) => ({
  specversion: '1.0',
  id: randomUUID(),
  source: '/test',
  type: `carethread.${type}.v1`,
  subject,
  data,
  ...more,
});

export const structured = (event) => ({ key: event.subject, value: JSON.stringify(event) });

export const binary = ({ data, ...attributes }) => ({
  key: attributes.subject,
  value: Buffer.isBuffer(data) ? data : JSON.stringify(data),
  headers: Object.fromEntries(
    Object.entries(attributes).flatMap(([name, value]) => (value === undefined ? [] : [[`ce_${name}`, String(value)]])),
  ),
});

/** Kafka's own Java tool of that name. */
export async function kafkaTool(name, options, input = '') {
  const run = promisify(execFile)(process.execPath, ['tools/stack/kafka.mjs', name, ...options], {
    maxBuffer: 2 ** 26,
  });
  run.child.stdin.end(input);
  return (await run).stdout;
}

export const kafkaOn = (broker, security = {}) =>
  new Kafka({ brokers: [broker], logLevel: logLevel.NOTHING, connectionTimeout: 20_000, ...security });

export const producerOf = (kafka) =>
  kafka.producer({ allowAutoTopicCreation: false, createPartitioner: Partitioners.DefaultPartitioner });

export class TopicClinic {
  /** All that the out topic has held, in each partition's order. */
  heard = [];

  constructor(kafka, tenantId, groupId = randomUUID()) {
    Object.assign(this, { tenantId, producer: producerOf(kafka) });
    this.consumer = kafka.consumer({ groupId, maxWaitTimeInMs: 200, allowAutoTopicCreation: false });
  }

  async connect() {
    await Promise.all([this.producer.connect(), this.consumer.connect()]);
    const subscription = { topic: outTopicOf(this.tenantId), fromBeginning: true };
    await vi.waitFor(() => this.consumer.subscribe(subscription), SOON);
    await this.consumer.run({
      eachMessage: async ({ message }) =>
        void this.heard.push({ key: String(message.key), ...JSON.parse(message.value) }),
    });
    return this;
  }

  produce(messages, more = {}) {
    return this.producer.send({ topic: inTopicOf(this.tenantId), messages, ...more });
  }

  /** The first that matches, once it has come and proved true to its published schema. */
  async awaited(matches) {
    await expect.poll(() => this.heard.some(matches), SOON).toBe(true);
    const event = this.heard.find(matches);
    outAttributes.extend({ data: OUT_EVENTS[event.type].data }).parse(event);
    return event;
  }

  answersTo({ id }) {
    return this.heard.filter(({ causationid, type }) => causationid === id && ANSWERS.test(type));
  }

  /** Sends the events in one batch, and gives the next answer to each. */
  async ask(events, mode = structured) {
    const earlier = new Set(this.heard);
    await this.produce(events.map(mode));
    return Promise.all(
      events.map(({ id }) =>
        this.awaited((event) => event.causationid === id && ANSWERS.test(event.type) && !earlier.has(event)),
      ),
    );
  }

  close() {
    return Promise.all([this.producer.disconnect(), this.consumer.disconnect()]);
  }
}
