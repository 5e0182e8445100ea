import 'reflect-metadata';
import { Catch, Module } from '@nestjs/common';
import type { DynamicModule, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Duration } from 'luxon';
import { throwError } from 'rxjs';
import { KafkaTransport, OutboxTransport, Timers, Transport } from '@carethread/bus';
import { Lexicon } from '@carethread/clinical';
import { Store } from '@carethread/store';
import { collectProcessMetrics, log, startTracing } from '@carethread/telemetry';
import { reserveBackend } from './backend';
import { checkKafka } from './connection-checks';
import { drainOnSignal } from './drain';
import { Embeddings } from './embeddings';
import { ErasureLedger } from './erasure-ledger';
import { Gauges } from './gauges';
import { HealthController } from './health.controller';
import { LANGUAGE_MODEL, languageModelOf } from './language-model';
import { loadLexicon } from './lexicon';
import { requireFreePort } from './port';
import { Readiness } from './readiness';
import { clusterOf, readSettings, SETTINGS } from './settings';
import { SharedMemory } from './shared-memory';
import { unknownSettings } from './unknown-settings';

export interface Launch {
  name: string;
  modules: Type[];
  /** It embeds queries or memories. */
  embeds?: boolean;
  /** It holds every service, so it can run without a cluster. */
  whole?: boolean;
  /** Every replica must hear every event that it subscribes to. */
  broadcast?: boolean;
  /** For a process that serves more than its health routes. */
  http?: { adapter: FastifyAdapter; configure(app: NestFastifyApplication): void };
}

/** Nest would replace a handler's error with a generic one, and the transport needs to know what failed. */
@Catch()
class KeepError {
  catch(error: unknown) {
    return throwError(() => error);
  }
}

@Module({ controllers: [HealthController] })
class PlatformModule {}

/** Starts one process: its settings, store, bus, timers and health routes around the given services. */
export async function launch({ name, modules, embeds, whole = false, broadcast, http }: Launch): Promise<void> {
  const settings = readSettings(process.env);
  log.level = settings.CARETHREAD_LOG_LEVEL;
  log.setBindings({ process: name });
  for (const warning of unknownSettings(process.env)) log.warn(warning);
  const cluster = clusterOf(settings, whole);
  const languageModel = languageModelOf(settings);
  await requireFreePort(settings.CARETHREAD_HOST, settings.PORT);
  const openBackend = await reserveBackend(settings, cluster);
  if (cluster) await checkKafka(cluster);
  const tracing = startTracing(name);
  collectProcessMetrics();

  const lexicon = loadLexicon(settings);
  const embeddings = embeds ? await Embeddings.load(settings) : Embeddings.unused;
  const reviseAfterMs = Duration.fromISO(settings.CARETHREAD_TASK_REVISE_AFTER).toMillis();
  const backend = await openBackend({ producer: name, embeddingModel: embeddings.model, lexicon, reviseAfterMs });
  if (http && !whole) await backend.ledger.untilHonoured();
  const onCrash = (error: Error) => {
    log.error({ error }, 'the Kafka consumer stopped');
    process.exit(1);
  };
  const concurrency = {
    live: settings.CARETHREAD_LIVE_CONCURRENCY,
    backfill: settings.CARETHREAD_BACKFILL_CONCURRENCY,
  };
  const transport = cluster
    ? new KafkaTransport(backend.store, {
        brokers: cluster.brokers,
        partitions: settings.CARETHREAD_KAFKA_PARTITIONS,
        replicationFactor: settings.CARETHREAD_KAFKA_REPLICATION_FACTOR,
        publicRetentionMs: settings.CARETHREAD_KAFKA_PUBLIC_RETENTION,
        security: cluster.kafkaSecurity,
        concurrency,
        broadcast,
        onCrash,
      })
    : new OutboxTransport(backend.store, concurrency);
  const readiness = new Readiness({ store: backend.store, timers: backend.timers, transport, serves: Boolean(http) });

  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: Store, useValue: backend.store },
    { provide: Timers, useValue: backend.timers },
    { provide: ErasureLedger, useValue: backend.ledger },
    { provide: Transport, useValue: transport },
    { provide: Readiness, useValue: readiness },
    { provide: Gauges, useValue: new Gauges(transport, readiness, http && backend.store) },
    { provide: Embeddings, useValue: embeddings },
    { provide: LANGUAGE_MODEL, useValue: languageModel },
    { provide: Lexicon, useValue: lexicon },
    { provide: SharedMemory, useValue: new SharedMemory(lexicon) },
  ];
  const root: DynamicModule = { module: PlatformModule, global: true, imports: modules, providers, exports: providers };
  const app = await NestFactory.create<NestFastifyApplication>(root, http?.adapter ?? new FastifyAdapter(), {
    logger: false,
    abortOnError: false,
    bodyParser: false,
  });
  http?.configure(app);
  const bus = app.connectMicroservice({ strategy: transport }, { deferInitialization: true });
  bus.useGlobalFilters(new KeepError());
  await app.init();
  await app.startAllMicroservices();
  await app.listen(settings.PORT, settings.CARETHREAD_HOST);
  log.info({ mode: cluster ? 'cluster' : 'embedded' }, `ready on http://${settings.CARETHREAD_HOST}:${settings.PORT}`);

  drainOnSignal(app, readiness, settings, async () => {
    await backend.close();
    await tracing.shutdown().catch((error: unknown) => log.warn({ error }, 'the last spans were not exported'));
  });
}
