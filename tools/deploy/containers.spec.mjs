// The image's build, and each of the chart's containers as a plain process, against real servers.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { DEFAULT_IMAGE_MODEL, DEFAULT_PROTEIN_MODEL } from '../../libs/models/src';
import { freePort, LOOPBACK } from '../stack/ports.mjs';
import { answersReadyz, waitUntil } from '../stack/readiness.mjs';
import { ofKind, podsOf, render } from './chart.mjs';
import { newProject, readCompose } from './compose.mjs';
import { buildImage } from './image.mjs';
import { emptyFolder, processOf } from './pod.mjs';
import { startServers } from './servers.mjs';
import { workbench } from './workbench.fixture.mjs';

const bench = workbench();
const running = {};
let image, servers, values, objects, secret, claims, mllpPort;

const rendered = (more) => render(bench, 'minimal', { ...values, ...more });

/** As the pod's user where this account may switch to it, and on loopback, since the pods share one network here. */
function commandOf(pod, port) {
  const secrets = { carethread: secret, ...bench.tlsSecrets };
  const { command, env } = processOf(pod, image, { scratch: bench.scratch, secrets, claims });
  const { runAsUser: uid, runAsGroup: gid } = pod.spec.securityContext;
  return {
    name: pod.spec.containers[0].name,
    file: command[0],
    args: command.slice(1),
    cwd: join(image.root, image.workdir),
    env: {
      ...env,
      PATH: image.path,
      PORT: String(port ?? 8080),
      CARETHREAD_HOST: LOOPBACK,
      CARETHREAD_MLLP_HOST: LOOPBACK,
    },
    account: process.getuid() === 0 ? { uid, gid } : undefined,
  };
}

async function start(pod) {
  const port = await freePort();
  const command = commandOf(pod, port);
  const { pid, ended } = bench.children.start(command);
  running[command.name] = { pod, port, pid, ended };
  const died = ended.then(({ how }) => Promise.reject(new Error(`${command.name} ${how}`)));
  await Promise.race([waitUntil(() => answersReadyz(port), 540_000, `${command.name} did not become ready`), died]);
}

async function call(method, path, body, { port } = running.gateway) {
  const headers = { authorization: `Bearer ${secret['api-key']}`, ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(`http://${LOOPBACK}:${port}${path}`, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  expect(response.ok, `${method} ${path}: ${text}`).toBe(true);
  return text;
}

async function startMirror() {
  const mirror = createServer(({ url }, response) => {
    const file = join(claims.models, url.replace('/resolve/main', ''));
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(mirror.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => void mirror.close());
  return `http://${LOOPBACK}:${mirror.address().port}`;
}

beforeAll(async () => {
  image = await buildImage(bench.children, join(bench.scratch, 'build'));
  servers = await startServers(bench);
  secret = {
    'master-key': randomBytes(32).toString('base64'),
    'api-key': randomBytes(24).toString('hex'),
    'database-url': await servers.newDatabase('live'),
    'redis-url': servers.redisUrl,
    'kafka-username': 'carethread',
    'kafka-password': servers.kafkaPassword,
  };
  claims = { backups: emptyFolder(bench.scratch), models: emptyFolder(bench.scratch) };
  cpSync(join(image.root, 'app/models'), claims.models, { recursive: true });
  mllpPort = await freePort();
  const ca = { secret: 'data-ca' };
  values = {
    kafka: { brokers: [servers.broker], partitions: 2, saslMechanism: 'scram-sha-512', ca },
    database: { ca },
    redis: { ca, clientCertificate: { secret: 'carethread-client' } },
    defaults: { autoscaling: { mode: 'keda', maxReplicas: 2 } },
    ingress: { enabled: true, host: 'memory.example.org' },
    mllp: { enabled: true, port: mllpPort, from: [{ podSelector: {} }] },
    backup: { existingClaim: 'backups', schedule: '@daily' },
  };
  objects = await rendered();
});

it('leaves sources and build tools out of the image', () => {
  const app = join(image.root, image.workdir);
  expect(readdirSync(app).sort()).toEqual(['LICENSE', 'dist', 'models', 'node_modules', 'package.json']);
  const tools = ['esbuild', 'eslint', 'nx', 'typescript', 'vitest'];
  expect(tools.filter((name) => existsSync(join(app, 'node_modules', name)))).toEqual([]);
  console.log(execFileSync('du', ['-sm', 'dist', 'models', 'node_modules'], { cwd: app, encoding: 'utf8' }));
});

it('holds the encoders where a service looks for them', () => {
  const weights = [DEFAULT_IMAGE_MODEL, DEFAULT_PROTEIN_MODEL].map((model) => join(model, 'model.safetensors'));
  expect(weights.filter((file) => !existsSync(join(image.root, image.env.CARETHREAD_MODEL_CACHE, file)))).toEqual([]);
});

it('migrates, and starts each service, with the model from the image, a volume or a mirror', async () => {
  const { migrate, backup, ...services } = podsOf(objects);
  await bench.children.run(commandOf(migrate));
  const { consolidation } = podsOf(await rendered({ model: { source: 'volume', existingClaim: 'models' } }));
  const { induction } = podsOf(await rendered({ model: { source: 'download', mirror: await startMirror() } }));
  await Promise.all(Object.values({ ...services, consolidation, induction }).map(start));
  for (const name of ['gateway', 'reasoning', 'consolidation', 'induction']) {
    expect(JSON.parse(await call('GET', '/readyz', undefined, running[name])), name).toMatchObject({
      embedder: 'ready',
    });
  }
});

it("passes the chart's probes and Compose's health check", async () => {
  const { services } = await readCompose(bench, newProject(bench));
  for (const [name, service] of Object.entries(running)) {
    const { startupProbe, readinessProbe, livenessProbe } = service.pod.spec.containers[0];
    for (const { httpGet } of [startupProbe, readinessProbe, livenessProbe])
      await call('GET', httpGet.path, undefined, service);
    const [, file, ...args] = services[name].healthcheck.test;
    await bench.children.run({ ...commandOf(service.pod, service.port), file, args });
  }
});

it('remembers one message and answers the next', async () => {
  await call('PUT', '/v1/subjects/ada', { timeZone: 'Europe/London', locale: 'en-GB' });
  await call('POST', '/v1/subjects/ada/messages', { text: 'I am allergic to penicillin.' });
  const { reply } = JSON.parse(await call('POST', '/v1/subjects/ada/messages', { text: 'What am I allergic to?' }));
  expect(JSON.stringify(reply)).toMatch(/penicillin/i);
  for (const [name, service] of Object.entries(running)) {
    const [, bytes] = /^\w*process_resident_memory_bytes\S* (\S+)/m.exec(
      await call('GET', '/metrics', undefined, service),
    );
    console.log(`${name} holds ${Math.round(bytes / 2 ** 20)} MiB`);
  }
});

it('answers on the MLLP port', async () => {
  const socket = connect(mllpPort, LOOPBACK);
  socket.write('\vMSH|^~\\&|LAB|WARD|||20250301080000||ADT^A04|trial-1|P|2.5\rPID|1||77^^^WARD||Doe^Jo\r\x1c\r');
  const [answer] = await once(socket, 'data');
  socket.destroy();
  expect(answer.toString()).toMatch(/MSA\|A.\|trial-1/);
});

it('scales on consumer groups that the broker has', async () => {
  const named = ofKind(objects, 'ScaledObject').map(({ spec }) => spec.triggers[0].metadata.consumerGroup);
  expect(named).toHaveLength(7);
  await expect.poll(servers.consumerGroups, { timeout: 60_000, interval: 1000 }).toEqual(expect.arrayContaining(named));
});

it('lets every route through the ingress, but for metrics and probes', async () => {
  const { paths } = ofKind(objects, 'Ingress')[0].spec.rules[0].http;
  const passes = (route) =>
    paths.some(({ path, pathType }) => route === path || (pathType !== 'Exact' && route.startsWith(`${path}/`)));
  const inside = ['/healthz', '/metrics', '/readyz'];
  const routes = new Set([...inside, ...Object.keys(JSON.parse(await call('GET', '/openapi.json')).paths)]);
  expect([...routes].filter((route) => !passes(route))).toEqual(inside);
});

it('backs up while it runs, and deletes old backups', async () => {
  const old = join(claims.backups, 'carethread-20200101T000000Z.backup');
  writeFileSync(old, '');
  utimesSync(old, 0, 0);
  await bench.children.run(commandOf(podsOf(objects).backup));
  expect(existsSync(old)).toBe(false);
  expect(readdirSync(claims.backups)).toEqual([expect.stringMatching(/^carethread-\d{8}T\d{6}Z\.backup$/)]);
});

it('stops on SIGTERM, and exits 0', async () => {
  const services = Object.values(running);
  for (const { pid } of services) process.kill(pid, 'SIGTERM');
  const outcomes = await Promise.all(services.map(({ ended }) => ended));
  expect(outcomes.map(({ how }) => how)).toEqual(Array(7).fill('exited with code 0'));
});

it('restores the backup into a new database', async () => {
  secret['database-url'] = await servers.newDatabase('restored');
  const [restore] = readdirSync(claims.backups);
  const { migrate, gateway } = podsOf(await rendered({ backup: { existingClaim: 'backups', restore } }));
  await bench.children.run(commandOf(migrate));
  await start(gateway);
  expect(await call('GET', '/v1/subjects/ada/profile')).toMatch(/penicillin/i);
});

it('has written nothing into the image', () => {
  expect(
    execFileSync('find', [image.root, '-newer', join(bench.scratch, 'stack/passwords.json')], { encoding: 'utf8' }),
  ).toBe('');
});
