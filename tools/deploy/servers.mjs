// The local stack's servers, set up as docs/operations.md asks of an operator: TLS, SASL under ACLs, and no superuser.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import kafkajs from 'kafkajs';
import pg from 'pg';
import { readJson } from '../stack/json-file.mjs';
import { LOOPBACK } from '../stack/ports.mjs';
import { waitUntil } from '../stack/readiness.mjs';
import { ROOT } from './programs.mjs';

const { AclOperationTypes, AclPermissionTypes, AclResourceTypes, Kafka, logLevel, ResourcePatternTypes } = kafkajs;

async function query(connectionString, ...statements) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

const allowed = (resource, resourceName, operations) =>
  operations.map((operation) => ({
    resourceType: AclResourceTypes[resource],
    resourceName,
    resourcePatternType: ResourcePatternTypes.PREFIXED,
    principal: 'User:carethread',
    host: '*',
    operation: AclOperationTypes[operation],
    permissionType: AclPermissionTypes.ALLOW,
  }));

export async function startServers({ children, scratch, certificates }) {
  const env = { ...process.env, CARETHREAD_DATA_DIR: scratch, CARETHREAD_STACK_CERTIFICATES: certificates };
  children.serve({
    name: 'the stack',
    file: process.execPath,
    args: ['tools/stack/main.mjs', '--servers-only'],
    cwd: ROOT,
    env,
  });
  const manifest = () => readJson(join(scratch, 'stack', 'stack.json'));
  await Promise.race([waitUntil(manifest, 900_000, 'the servers did not start'), children.failure]);
  const { databaseUrl, kafkaBrokers, redisUrl, servers } = manifest();

  async function administerKafka(use) {
    const admin = new Kafka({ brokers: [kafkaBrokers], logLevel: logLevel.NOTHING }).admin();
    await admin.connect();
    return use(admin).finally(() => admin.disconnect());
  }
  const acl = [
    ...allowed('TOPIC', 'carethread.', ['CREATE', 'DELETE', 'READ', 'WRITE']),
    ...allowed('GROUP', 'carethread-', ['READ']),
  ];
  await administerKafka((admin) => admin.createAcls({ acl }));
  const password = randomBytes(16).toString('hex');
  await query(databaseUrl, `create role carethread login createrole password '${password}'`);

  return {
    broker: `${LOOPBACK}:${servers.kafka.saslPort}`,
    kafkaPassword: servers.kafka.passwords.carethread,
    redisUrl: redisUrl.replace(/^redis(.*:)\d+$/, `rediss$1${servers.redis.tlsPort}`),
    consumerGroups: () =>
      administerKafka(async (admin) => (await admin.listGroups()).groups.map(({ groupId }) => groupId)),
    async newDatabase(name) {
      await query(databaseUrl, `create database ${name} owner carethread`);
      await query(new URL(`/${name}`, databaseUrl).href, 'create extension vector');
      return `postgres://carethread:${password}@${LOOPBACK}:${servers.postgres.port}/${name}`;
    },
  };
}
