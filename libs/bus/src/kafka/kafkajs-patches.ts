// What kafkajs 2.2.4 lacks, added through its internals. Call `patchKafkajs` before the first client is made.
import { createRequire } from 'node:module';
import kafkajs from 'kafkajs';
import { LIMITS } from '@carethread/contracts';
import { DECOMPRESSORS } from './compression/codecs';
import { FetchSession, type SessionAnswer, type TopicFetch } from './fetch-session';

const require = createRequire(import.meta.url);

/** Once decompressed. A producer may fill a batch and then add one record of the greatest size. */
export const BATCH_LIMIT_BYTES = 2 * LIMITS.jsonBytes;

/** kafkajs passes a batch's records as arguments, which overflows the stack not far above this. */
export const BATCH_LIMIT_RECORDS = 50_000;

/** Where a record batch's header holds these, from its start. */
const AT = { length: 8, lastOffsetDelta: 23, maxTimestamp: 35, producerId: 43, count: 57, records: 61 };

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

interface Decoder {
  buffer: Buffer;
  offset: number;
}

type DecodeBatch = (decoder: Decoder) => Promise<{ records: { value: Buffer | null }[] }>;

/** With nothing pending, kafkajs re-arms this timer every millisecond for as long as a connection is open. */
function restWhenIdle(): void {
  const queue = (require('kafkajs/src/network/requestQueue') as { prototype: RequestQueue }).prototype;
  const schedule = queue.scheduleCheckPendingRequests;
  queue.scheduleCheckPendingRequests = function () {
    if (this.pending.length > 0) schedule.call(this);
  };
}

function addCodecs(): void {
  const { CompressionCodecs, CompressionTypes } = kafkajs;
  for (const name of Object.keys(DECOMPRESSORS) as (keyof typeof DECOMPRESSORS)[]) {
    const builtIn = name === 'GZIP' ? (CompressionCodecs[CompressionTypes.GZIP]() as object) : {};
    const decompress = (bytes: Buffer) => DECOMPRESSORS[name](bytes, BATCH_LIMIT_BYTES);
    CompressionCodecs[CompressionTypes[name]] = () => ({ ...builtIn, decompress });
  }
}

/** One record with the batch's last offset, so that the consumer moves past it. */
function standInFor(batch: Buffer) {
  const offset = batch.readBigInt64BE(0) + BigInt(batch.readInt32BE(AT.lastOffsetDelta));
  const timestamp = String(batch.readBigInt64BE(AT.maxTimestamp));
  const batchContext = { producerId: String(batch.readBigInt64BE(AT.producerId)), inTransaction: false };
  return { offset: String(offset), timestamp, key: null, value: null, headers: {}, batchContext, unreadable: true };
}

/** A batch that cannot be decoded would fail every fetch that holds it, and so stop all tenants for good. */
function surviveBadBatches(): void {
  const path = require.resolve('kafkajs/src/protocol/recordBatch/v0/decoder');
  const decode = require(path) as DecodeBatch;
  const errors = require('kafkajs/src/errors') as { KafkaJSPartialMessageError: new (message: string) => Error };
  /** For each partition of a fetch. */
  const decodedBytes = new WeakMap<Decoder, number>();

  const guarded: DecodeBatch = async (decoder) => {
    const rest = decoder.buffer.subarray(decoder.offset);
    const size = AT.length + 4 + rest.readInt32BE(AT.length);
    const before = decodedBytes.get(decoder) ?? 0;
    // kafkajs takes this error to mean that the rest comes with the next fetch.
    if (size > rest.length || before >= BATCH_LIMIT_BYTES) throw new errors.KafkaJSPartialMessageError('enough');
    const end = decoder.offset + size;
    const batch =
      rest.readInt32BE(AT.count) > BATCH_LIMIT_RECORDS ? undefined : await decode(decoder).catch(() => undefined);
    decoder.offset = end;
    const bytes = batch?.records.reduce((sum, { value }) => sum + (value?.length ?? 0) + AT.records, 0);
    decodedBytes.set(decoder, before + (bytes ?? BATCH_LIMIT_BYTES));
    return batch ?? { records: [standInFor(rest)] };
  };
  (require.cache[path] as NodeJS.Module).exports = guarded;
}

interface Broker {
  fetch: (this: Broker, request: { topics: TopicFetch[] }) => Promise<SessionAnswer>;
  lookupRequest: (...api: unknown[]) => (request: object) => unknown;
}

/** kafkajs can encode a session's fields, but never gives them. Each consumer has `Broker`s of its own. */
function keepFetchSessions(): void {
  const broker = (require('kafkajs/src/broker') as { prototype: Broker }).prototype;
  const { fetch } = broker;
  const sessions = new WeakMap<Broker, FetchSession>();
  broker.fetch = function (request) {
    const session = sessions.get(this) ?? new FetchSession();
    sessions.set(this, session);
    return session.fetch(request.topics, ({ topics, ...fields }) => {
      const { lookupRequest } = this;
      // `fetch` looks its encoder up before it first waits.
      this.lookupRequest = (...api) => {
        this.lookupRequest = lookupRequest;
        return (built) => lookupRequest(...api)({ ...built, ...fields });
      };
      return fetch.call(this, { ...request, topics });
    });
  };
}

let patched = false;

export function patchKafkajs(): void {
  if (patched) return;
  patched = true;
  restWhenIdle();
  keepFetchSessions();
  addCodecs();
  surviveBadBatches();
}
