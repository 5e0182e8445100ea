import { appendFileSync, existsSync, mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { podsOf, render } from './chart.mjs';
import { makeEnv, newProject, readCompose } from './compose.mjs';
import { readDockerfile } from './dockerfile.mjs';
import { environmentOf } from './pod.mjs';
import { checkedSettings } from './settings.fixture.mjs';
import { workbench } from './workbench.fixture.mjs';

const bench = workbench();
const image = readDockerfile().at(-1);

describe('deploy/make-env', () => {
  it('writes new secrets that only their owner reads, and never over old ones', () => {
    const [first, second] = [newProject(bench), newProject(bench)];
    const secretsIn = (folder) => readFileSync(join(folder, '.env'), 'utf8').match(/(?<==).{40,}/g);
    const secrets = secretsIn(first);
    expect(new Set([...secrets, ...secretsIn(second)]).size).toBe(10);
    expect(Buffer.from(secrets[0], 'base64')).toHaveLength(32);
    expect(statSync(join(first, '.env')).mode & 0o777).toBe(0o600);
    expect(() => makeEnv(first)).toThrow(/\.env exists/);
    expect(secretsIn(first)).toEqual(secrets);
  });
});

describe('docker-compose.yml', () => {
  let plain, observed;
  beforeAll(async () => {
    plain = (await readCompose(bench, newProject(bench))).services;
    const folder = newProject(bench, '--observability');
    writeFileSync(join(folder, 'settings.env'), 'CARETHREAD_WINDOW_EVERY=PT1H\n');
    observed = (await readCompose(bench, folder)).services;
  });

  it('has no secret to fall back on', async () => {
    await expect(readCompose(bench, mkdtempSync(join(bench.scratch, 'bare-')))).rejects.toThrow(/run deploy\/make-env/);
  });

  it("runs the chart's commands with the chart's settings", async () => {
    const { environment } = plain.gateway;
    const carethread = {
      'master-key': environment.CARETHREAD_MASTER_KEY,
      'api-key': environment.CARETHREAD_API_KEY,
      'database-url': environment.CARETHREAD_DATABASE_URL,
      'redis-url': environment.CARETHREAD_REDIS_URL,
    };
    // Compose stops every service at once, so its gateway would gain nothing by the chart's longer drain.
    const values = { kafka: { brokers: ['kafka:9092'] }, settings: { CARETHREAD_DRAIN_SECONDS: 12 } };
    const pods = podsOf(await render(bench, 'minimal', values));
    expect(Object.keys(plain).sort()).toEqual([...Object.keys(pods), 'kafka', 'postgres', 'redis'].sort());
    for (const [name, pod] of Object.entries(pods)) {
      expect(plain[name]).toMatchObject({
        command: pod.spec.containers[0].command,
        read_only: true,
        cap_drop: ['ALL'],
      });
      expect(checkedSettings({ ...image.env, ...plain[name].environment })).toEqual(
        checkedSettings({ ...image.env, ...environmentOf(pod, { carethread }) }),
      );
      expect(image.user).toBe(`${pod.spec.securityContext.runAsUser}:${pod.spec.securityContext.runAsGroup}`);
    }
  });

  it('adds the observability profile and further settings on request', () => {
    expect(
      Object.keys(observed)
        .filter((name) => !plain[name])
        .sort(),
    ).toEqual(['grafana', 'jaeger', 'otel-collector', 'prometheus']);
    expect(observed.trigger.environment).toMatchObject({
      OTEL_EXPORTER_OTLP_ENDPOINT: 'http://otel-collector:4318',
      CARETHREAD_WINDOW_EVERY: 'PT1H',
    });
  });

  it.each(['.env', 'settings.env'])('takes the other master keys and the collector from %s', async (file) => {
    const project = newProject(bench);
    appendFileSync(
      join(project, file),
      'CARETHREAD_OTHER_MASTER_KEYS=old\nOTEL_EXPORTER_OTLP_ENDPOINT=http://own:4318\n',
    );
    expect((await readCompose(bench, project)).services.migrate.environment).toMatchObject({
      CARETHREAD_OTHER_MASTER_KEYS: 'old',
      OTEL_EXPORTER_OTLP_ENDPOINT: 'http://own:4318',
    });
  });

  it('publishes ports on loopback only', () => {
    const addresses = Object.values(observed).flatMap(({ ports = [] }) => ports.map((port) => port.host_ip));
    expect(new Set(addresses)).toEqual(new Set(['127.0.0.1']));
  });

  it('mounts only files that exist', () => {
    const mounted = Object.values(observed).flatMap(({ volumes = [] }) =>
      volumes.filter(({ type }) => type === 'bind'),
    );
    expect(mounted).not.toEqual([]);
    expect(mounted.filter(({ source }) => !existsSync(source))).toEqual([]);
  });
});
