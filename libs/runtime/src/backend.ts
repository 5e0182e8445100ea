import { join } from 'node:path';
import { createTopics, FileJournal, KafkaJournal, Timers } from '@carethread/bus';
import { connectDatabase, EmbeddedDatabase, Store } from '@carethread/store';
import type { StoreOptions } from '@carethread/store';
import { checkKafka, checkRedis, refusalBy } from './connection-checks';
import { databaseFolderIn, lockFolder, masterKeyOf, otherMasterKeysOf } from './data-folder';
import { ErasureLedger } from './erasure-ledger';
import type { Cluster, Settings } from './settings';
import { StartError } from './start-error';

/** Where the data and the timers live. */
export interface Backend {
  store: Store;
  timers: Timers;
  ledger: ErasureLedger;
  close(): Promise<void>;
}

async function createInternalTopics(settings: Settings, cluster: Cluster): Promise<void> {
  await checkKafka(cluster);
  const options = { security: cluster.kafkaSecurity, replicationFactor: settings.CARETHREAD_KAFKA_REPLICATION_FACTOR };
  await createTopics(cluster.brokers, settings.CARETHREAD_KAFKA_PARTITIONS, options).catch((error: Error) => {
    throw new StartError(`Kafka did not create the topics: ${error.message}`);
  });
}

/** Takes the data folder's lock at once, and opens the database when asked. */
export async function reserveBackend(settings: Settings, cluster: Cluster | undefined) {
  const folder = settings.CARETHREAD_DATA_DIR;
  const unlock = cluster ? undefined : await lockFolder(folder);
  const masterKey = masterKeyOf(settings);
  const otherMasterKeys = otherMasterKeysOf(settings);

  /** A cluster is migrated only on request, since its replicas start together; the embedded product migrates itself. */
  return async (
    options: Omit<StoreOptions, 'masterKey'>,
    migrate = !cluster,
    /** Runs on the database as it is found, before it is migrated or checked. */
    first?: (store: Store) => Promise<void>,
  ): Promise<Backend> => {
    const embedded = cluster ? undefined : await EmbeddedDatabase.open(databaseFolderIn(folder));
    const store = new Store(embedded?.database ?? connectDatabase((cluster as Cluster).databaseUrl), {
      ...options,
      masterKey,
      otherMasterKeys,
    });
    await store.ping().catch((error: NodeJS.ErrnoException) => {
      throw (
        refusalBy('PostgreSQL', 'CARETHREAD_DATABASE', error) ??
        new StartError(`PostgreSQL cannot be reached: ${error.message || error.code}`)
      );
    });
    if (cluster) await checkRedis(cluster);
    await first?.(store);
    if (migrate) await store.migrate();
    if (migrate && cluster) await createInternalTopics(settings, cluster);
    await store.verify();
    const timers = embedded
      ? await Timers.onEmbedded(embedded)
      : Timers.onRedis((cluster as Cluster).redisUrl, cluster?.redisTls);
    const journal = cluster
      ? new KafkaJournal(cluster.brokers, 'erasures', {
          security: cluster.kafkaSecurity,
          replicationFactor: settings.CARETHREAD_KAFKA_REPLICATION_FACTOR,
        })
      : new FileJournal(settings.CARETHREAD_ERASURE_LEDGER ?? join(folder, 'erasures.jsonl'));
    const close = async () => {
      await journal.close();
      await timers.close();
      await store.close();
      unlock?.();
    };
    return { store, timers, ledger: new ErasureLedger(store, journal), close };
  };
}
