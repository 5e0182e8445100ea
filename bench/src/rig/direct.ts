import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Module, type DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { sql } from 'kysely';
import { ActionModule } from '@carethread/action';
import { FileJournal, OutboxTransport, Timers, Transport } from '@carethread/bus';
import { Lexicon } from '@carethread/clinical';
import { ConsolidationModule } from '@carethread/consolidation';
import type { DomainEvent, EventType } from '@carethread/contracts';
import { gatewayHttp, GatewayModule } from '@carethread/gateway';
import { InductionModule } from '@carethread/induction';
import { PerceptionModule } from '@carethread/perception';
import { ReasoningModule } from '@carethread/reasoning';
import { Embeddings, ErasureLedger, LANGUAGE_MODEL, loadLexicon, readSettings } from '@carethread/runtime';
import { SETTINGS, SharedMemory } from '@carethread/runtime';
import { connectDatabase, Store } from '@carethread/store';
import { TriggerModule } from '@carethread/trigger';
import { Client } from './client';
import type { Stack } from './stack';
import { until } from './until';

const MODULES = [
  GatewayModule,
  PerceptionModule,
  ReasoningModule,
  ActionModule,
  InductionModule,
  ConsolidationModule,
  TriggerModule,
];

export interface Handling {
  type: EventType;
  from: number;
  to: number;
}

/** Tells of each call of a handler, so that its time can be counted without that of reading the outbox. */
class TimedCalls extends OutboxTransport {
  onHandled?: (handling: Handling) => void;

  protected override async deliver(origin: string, read: () => unknown): Promise<void> {
    const from = performance.now();
    await super.deliver(origin, read);
    this.onHandled?.({ type: (read() as DomainEvent).type, from, to: performance.now() });
  }
}

@Module({})
class DirectModule {}

/** Every handler in this process, with no socket or broker between them, on a database of its own in the stack's server. */
export async function openDirect(stack: Stack) {
  const settings = readSettings(stack.scratch.environment);
  const url = new URL(stack.manifest.databaseUrl);
  url.pathname = `direct_${randomUUID().slice(0, 8)}`;
  await sql`create database ${sql.id(url.pathname.slice(1))}`.execute(stack.database);
  const database = connectDatabase(url.href);
  const embeddings = await Embeddings.load(settings);
  const { masterKey, apiKey, folder } = stack.scratch;
  const lexicon = loadLexicon(settings);
  const store = new Store(database, { masterKey, lexicon, producer: 'direct', embeddingModel: embeddings.model });
  await store.migrate();

  const timers = Timers.onRedis(`${stack.manifest.redisUrl}/1`);
  const calls = new TimedCalls(store);
  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: Store, useValue: store },
    { provide: Timers, useValue: timers },
    { provide: ErasureLedger, useValue: new ErasureLedger(store, new FileJournal(join(folder, 'direct.jsonl'))) },
    { provide: Transport, useValue: calls },
    { provide: Embeddings, useValue: embeddings },
    { provide: LANGUAGE_MODEL, useValue: null },
    { provide: Lexicon, useValue: lexicon },
    { provide: SharedMemory, useValue: new SharedMemory(lexicon) },
  ];
  const root: DynamicModule = { module: DirectModule, global: true, imports: MODULES, providers, exports: providers };
  const { adapter, configure } = gatewayHttp();
  const options = { logger: false, abortOnError: false, bodyParser: false } as const;
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, options);
  configure(app);
  app.connectMicroservice({ strategy: calls });
  await app.init();
  await app.startAllMicroservices();

  const client = new Client(async ({ method, path, headers, body }) => {
    const answer = await app.inject({ method, url: path, headers, payload: body });
    return { status: answer.statusCode, text: answer.body };
  }, apiKey);
  const drain = async () => {
    await until('the handlers have finished', async () => {
      return !(await database.selectFrom('outbox').select('seq').executeTakeFirst());
    });
  };
  const close = async () => {
    await app.close();
    await timers.close();
    await store.close();
  };
  return { client, store, calls, drain, close };
}

export type Direct = Awaited<ReturnType<typeof openDirect>>;
