// TLS, SASL and ACLs, on servers of their own.
import { execFile, spawn } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { inTopicOf, outTopicOf, topicOf } from '@carethread/bus';
import { clusterOf, readSettings, reserveBackend } from '@carethread/runtime';
import { connectDatabase } from '@carethread/store';
import { makeCertificates } from './certificates.fixture';
import { ENROLMENT, eventOf, kafkaOn, producerOf, TopicClinic } from './kafka.fixture';
import { client, CLUSTER, EVERYTHING, SOON } from './product.fixture';
import { freePort } from '../tools/stack/ports.mjs';

const STARTED = { timeout: 600_000, interval: 200 };

const [OWN_ACLS, CLINIC_ACLS] = [
  ...readFileSync('docs/events.md', 'utf8').matchAll(/```sh\n(kafka-acls[^`]+)```/g),
].map(([, commands]) => commands.replaceAll('kafka-acls.sh', 'node tools/stack/kafka.mjs acls'));

describe.runIf(CLUSTER && EVERYTHING)('on secured servers', () => {
  const started = [];
  const masterKey = randomBytes(32).toString('base64');
  let folder, stack;
  const file = (name) => join(folder, 'certificates', name);
  const kafkaAt = (listener) => `127.0.0.1:${stack.servers.kafka[listener]}`;

  function start(command, env) {
    const child = spawn(process.execPath, command, {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    started.unshift({ child, closed: once(child, 'close') });
  }

  const grant = (commands, more?) =>
    promisify(execFile)('sh', ['-ec', commands], { env: { ...process.env, BROKER: stack.kafkaBrokers, ...more } });

  /** By name, less the prefix. An empty value is no value. */
  function environment(changes = {}) {
    const { redis, kafka } = stack.servers;
    const settings = {
      DATA_DIR: folder,
      MASTER_KEY: masterKey,
      EMBEDDING_MODEL: 'none',
      DATABASE_URL: stack.databaseUrl,
      DATABASE_CA_FILE: file('ca.pem'),
      REDIS_URL: stack.redisUrl.replace('redis:', 'rediss:').replace(/\d+$/, redis.tlsPort),
      REDIS_CA_FILE: file('ca.pem'),
      KAFKA_BROKERS: kafkaAt('saslPort'),
      KAFKA_PARTITIONS: '1',
      KAFKA_CA_FILE: file('ca.pem'),
      KAFKA_SASL_MECHANISM: 'scram-sha-512',
      KAFKA_USERNAME: 'carethread',
      KAFKA_PASSWORD: kafka.passwords.carethread,
      ...changes,
    };
    return Object.fromEntries(Object.entries(settings).map(([name, value]) => [`CARETHREAD_${name}`, value]));
  }

  const noSasl = { KAFKA_SASL_MECHANISM: '', KAFKA_USERNAME: '', KAFKA_PASSWORD: '' };
  const byCertificate = (server, name) => ({
    [`${server}_CERT_FILE`]: file(`${name}.pem`),
    [`${server}_KEY_FILE`]: file(`${name}.key`),
  });
  const onTlsListener = () => ({ ...noSasl, KAFKA_BROKERS: kafkaAt('tlsPort') });
  const withPassword = (url, password) => url.replace(/:\w+@/, `:${password}@`);

  /** What the `migrate` command does, which reaches all three servers. */
  async function migrate(changes) {
    const settings = readSettings(environment(changes));
    const open = await reserveBackend(settings, clusterOf(settings, false));
    await (await open({ producer: 'gateway' }, true)).close();
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'carethread-secured-'));
    makeCertificates(file(''));
    start(['tools/stack/main.mjs', '--servers-only'], {
      CARETHREAD_DATA_DIR: folder,
      CARETHREAD_STACK_CERTIFICATES: file(''),
    });
    const manifest = join(folder, 'stack/stack.json');
    await vi.waitUntil(() => existsSync(manifest) || started[0].child.exitCode !== null, STARTED);
    stack = JSON.parse(readFileSync(manifest, 'utf8'));
    await grant(OWN_ACLS);
  });

  afterAll(async () => {
    for (const { child, closed } of started) await (child.kill(), closed);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });

  it.each([
    ['more replicas than brokers', () => ({ KAFKA_REPLICATION_FACTOR: '3' }), /create the topics: .*replication/i],
    ['a wrong CA for Kafka', () => ({ KAFKA_CA_FILE: file('stranger.pem') }), /Kafka.*check CARETHREAD_KAFKA_CA_FILE/],
    ['a wrong SCRAM password', () => ({ KAFKA_PASSWORD: 'wrong' }), /Kafka.*check the user name and the password/],
    [
      'a wrong PLAIN password',
      () => ({ KAFKA_SASL_MECHANISM: 'PLAIN', KAFKA_PASSWORD: 'wrong' }),
      /Kafka.*check the user name and the password/,
    ],
    ['no client certificate', onTlsListener, /Kafka.*check CARETHREAD_KAFKA_CERT_FILE/],
    [
      "a stranger's client certificate",
      () => ({ ...onTlsListener(), ...byCertificate('KAFKA', 'stranger') }),
      /Kafka.*check CARETHREAD_KAFKA_CERT_FILE/,
    ],
    [
      'a wrong CA for PostgreSQL',
      () => ({ DATABASE_CA_FILE: file('stranger.pem') }),
      /PostgreSQL.*check CARETHREAD_DATABASE_CA_FILE/,
    ],
    [
      'a wrong password for PostgreSQL',
      () => ({ DATABASE_URL: withPassword(stack.databaseUrl, 'wrong') }),
      /PostgreSQL.*check the user name and the password/,
    ],
    ['a wrong CA for Redis', () => ({ REDIS_CA_FILE: file('stranger.pem') }), /Redis.*check CARETHREAD_REDIS_CA_FILE/],
    [
      'a wrong password for Redis',
      () => ({ REDIS_URL: withPassword(environment().CARETHREAD_REDIS_URL, 'wrong') }),
      /Redis.*check the user name and the password/,
    ],
  ])('refuses %s, and says so', async (_name, changes, cause) => {
    await expect(migrate(changes())).rejects.toThrow(cause);
  });

  it.each([
    ['SASL PLAIN', () => ({ KAFKA_SASL_MECHANISM: 'plain', KAFKA_REPLICATION_FACTOR: '1' })],
    ['SCRAM-SHA-256', () => ({ KAFKA_SASL_MECHANISM: 'SCRAM-SHA-256' })],
    [
      'client certificates',
      () => ({ ...onTlsListener(), ...byCertificate('KAFKA', 'carethread'), ...byCertificate('REDIS', 'carethread') }),
    ],
  ])('connects with %s', async (_name, changes) => {
    await expect(migrate(changes())).resolves.toBeUndefined();
  });

  it('serves a clinic under the documented ACLs, which keep it to its own two topics', async () => {
    const [port, key] = [await freePort(), randomUUID()];
    await migrate({});
    start(['dist/standalone/main.js', 'serve'], { ...environment({ API_KEY: key }), PORT: String(port) });
    const api = client(() => `http://127.0.0.1:${port}`, key);
    await expect.poll(async () => (await api.send('GET', '/readyz')).status, STARTED).toBe(200);
    const [own, other] = await Promise.all(['A', 'B'].map((name) => api.call('POST', '/v1/tenants', { name })));
    await grant(CLINIC_ACLS, { CLINIC: 'clinic-a', TENANT: own.id });

    const kafka = kafkaOn(kafkaAt('saslPort'), {
      ssl: { ca: readFileSync(file('ca.pem')) },
      sasl: { mechanism: 'scram-sha-256', username: 'clinic-a', password: stack.servers.kafka.passwords['clinic-a'] },
    });
    const clinic = await new TopicClinic(kafka, own.id, 'clinic-a').connect();
    onTestFinished(() => clinic.close());
    const [, { data }] = await clinic.ask([
      eventOf('enrolment', 'ada', ENROLMENT),
      eventOf('message', 'ada', { text: 'I am allergic to kiwi.' }),
    ]);
    expect(data.reply.text).toMatch(/kiwi/i);

    const operator = kafkaOn(stack.kafkaBrokers).admin();
    onTestFinished(() => operator.disconnect());
    await expect.poll(() => operator.listTopics(), SOON).toContain(inTopicOf(other.id));
    const denied = { message: expect.stringContaining('Topic authorization failed') };
    for (const topic of [inTopicOf(other.id), topicOf('input.received'), outTopicOf(own.id)]) {
      const producer = producerOf(kafka);
      await producer.connect();
      const sent = producer.send({ topic, messages: [{ value: '{}' }] }).finally(() => producer.disconnect());
      await expect(sent, topic).rejects.toMatchObject(denied);
    }
    for (const topic of [outTopicOf(other.id), inTopicOf(other.id), topicOf('input.received')]) {
      const consumer = kafka.consumer({ groupId: 'clinic-a' });
      await consumer.connect();
      await expect(
        consumer.subscribe({ topic }).finally(() => consumer.disconnect()),
        topic,
      ).rejects.toMatchObject(denied);
    }

    const database = connectDatabase(stack.databaseUrl);
    onTestFinished(() => database.destroy());
    const { rows } = await sql`select distinct ssl from pg_stat_ssl where pid <> pg_backend_pid()`.execute(database);
    expect(rows).toEqual([{ ssl: true }]);
  });
});
