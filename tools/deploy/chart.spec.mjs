import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { CHART, EXAMPLES, ofKind, podsOf, render, valuesOf } from './chart.mjs';
import { readDockerfile } from './dockerfile.mjs';
import { environmentOf, processOf } from './pod.mjs';
import { ROOT } from './programs.mjs';
import { checkedSettings } from './settings.fixture.mjs';
import { workbench } from './workbench.fixture.mjs';

const bench = workbench();
const image = { ...readDockerfile().at(-1), root: '/' };
const carethread = {
  'master-key': Buffer.alloc(32).toString('base64'),
  'api-key': 'a-key',
  'database-url': 'postgres://carethread@postgres/carethread',
  'redis-url': 'rediss://redis',
  'kafka-username': 'carethread',
  'kafka-password': 'a-password',
};

function settingsOf(pod, secrets) {
  const claims = { 'carethread-models': '/claims/models', 'carethread-backups': '/claims/backups' };
  const surroundings = { scratch: bench.scratch, claims, secrets: { carethread, ...bench.tlsSecrets, ...secrets } };
  return checkedSettings(processOf(pod, image, surroundings).env);
}

describe.each(EXAMPLES)('the %s example', (example) => {
  it('passes the linter', async () => {
    expect(await bench.helm(['lint', '--strict', CHART, ...valuesOf(example)], {})).toContain('0 chart(s) failed');
  });

  it('gives every container settings that the product accepts, and no secret in clear', async () => {
    const objects = await render(bench, example);
    expect(ofKind(objects, 'Secret')).toEqual([]);
    for (const [name, pod] of Object.entries(podsOf(objects))) {
      const { settings } = settingsOf(pod);
      expect(settings.PORT).toBe(pod.spec.containers[0].ports?.[0].containerPort ?? 8080);
      expect(settings.CARETHREAD_HOST).toBe('0.0.0.0');
      expect(settings.CARETHREAD_API_KEY).toBe(name === 'gateway' ? 'a-key' : undefined);
      expect(pod.spec.enableServiceLinks).toBe(false);
      expect(pod.spec.containers[0].securityContext.readOnlyRootFilesystem).toBe(true);
    }
  });
});

describe('the chart', () => {
  it('has a Deployment for each service, under names that fit whatever the release is called', async () => {
    const services = readdirSync(join(ROOT, 'services')).filter(
      (name) => name !== 'standalone' && existsSync(join(ROOT, 'services', name, `src/${name}.module.ts`)),
    );
    const objects = await render(bench, 'production', {}, 'x'.repeat(53));
    expect(Object.keys(podsOf(ofKind(objects, 'Deployment'))).sort()).toEqual(services);
    expect(objects.filter(({ kind, metadata }) => metadata.name.length > (kind === 'CronJob' ? 52 : 63))).toEqual([]);
  });

  it('hands each server its certificates', async () => {
    const { cluster } = settingsOf(podsOf(await render(bench, 'closed-network')).migrate);
    const { 'data-ca': ca, 'carethread-client': client } = bench.tlsSecrets;
    const tls = { ca: ca['ca.crt'], cert: client['tls.crt'], key: client['tls.key'] };
    expect(cluster).toMatchObject({ kafkaSecurity: { tls }, redisTls: tls });
    expect(cluster.databaseUrl).toMatch(/sslmode=verify-full&sslrootcert=.+&sslcert=.+&sslkey=/);
  });

  it("reads a value from an operator's Secret, and keeps a large number whole", async () => {
    const objects = await render(bench, 'production', { secrets: { databaseUrl: { secret: 'pg-app', key: 'uri' } } });
    const secrets = { carethread, 'pg-app': { uri: 'postgres://elsewhere/app' } };
    expect(environmentOf(podsOf(objects).gateway, secrets)).toMatchObject({
      CARETHREAD_DATABASE_URL: 'postgres://elsewhere/app',
      CARETHREAD_FILE_BYTES: '2147483648',
    });
  });

  it("lays a service's values over the defaults, zero included", async () => {
    const services = { action: { replicas: 0, resources: { limits: { memory: '3Gi' } } } };
    const [action, other] = ofKind(await render(bench, 'minimal', { services }), 'Deployment');
    expect([action.spec.replicas, other.spec.replicas]).toEqual([0, 2]);
    expect(action.spec.template.spec.containers[0].resources).toMatchObject({
      limits: { memory: '3Gi' },
      requests: { cpu: '250m' },
    });
  });

  it.each([
    [{ source: 'image' }, { CARETHREAD_MODEL_CACHE: '/app/models' }],
    [
      { source: 'none', name: 'acme/tiny' },
      { CARETHREAD_EMBEDDING_MODEL: 'none', CARETHREAD_IMAGE_MODEL: 'none', CARETHREAD_PROTEIN_MODEL: 'none' },
    ],
    [
      { source: 'download', imageEncoder: 'acme/eye', proteinEncoder: 'none' },
      { CARETHREAD_IMAGE_MODEL: 'acme/eye', CARETHREAD_PROTEIN_MODEL: 'none' },
    ],
    [
      { source: 'volume', existingClaim: 'carethread-models', name: 'acme/tiny' },
      { CARETHREAD_MODEL_CACHE: '/claims/models', CARETHREAD_EMBEDDING_MODEL: 'acme/tiny' },
    ],
  ])('finds the model %j', async (model, expected) => {
    expect(settingsOf(podsOf(await render(bench, 'minimal', { model })).perception).settings).toMatchObject(expected);
  });

  it('takes a map whose entries are all commented out as empty', async () => {
    const nulls = { settings: null, services: null, monitoring: { rules: true, labels: null }, pods: { labels: null } };
    expect(await render(bench, 'minimal', nulls)).toEqual(
      await render(bench, 'minimal', { monitoring: { rules: true } }),
    );
  });

  it('listens on IPv6 on request', async () => {
    const { gateway } = podsOf(await render(bench, 'closed-network', { settings: { CARETHREAD_HOST: '::' } }));
    expect(settingsOf(gateway).settings).toMatchObject({ CARETHREAD_HOST: '::', CARETHREAD_MLLP_HOST: '::' });
  });

  it.each([
    [{}, { gateway: 130, action: 12 }],
    [
      { CARETHREAD_DRAIN_DELAY_SECONDS: 20, CARETHREAD_DRAIN_SECONDS: '200' },
      { gateway: 200, action: 200 },
    ],
  ])('leaves a pod time to drain with %j', async (given, expected) => {
    const pods = podsOf(await render(bench, 'minimal', { settings: given }));
    for (const [name, seconds] of Object.entries(expected)) {
      const { spec } = pods[name];
      const { CARETHREAD_DRAIN_DELAY_SECONDS: delay, CARETHREAD_DRAIN_SECONDS: limit } = settingsOf({ spec }).settings;
      const pause = Number(spec.containers[0].lifecycle?.preStop.exec.command[1] ?? 0);
      expect(limit).toBe(seconds);
      expect(spec.terminationGracePeriodSeconds).toBeGreaterThan(pause + delay + limit);
    }
  });

  it('lets pods out only to names, the servers and the URLs in their settings', async () => {
    const values = {
      settings: {
        CARETHREAD_WEBHOOK_ORIGINS: 'https://a.example,http://b.example:8099',
        CARETHREAD_CORS_ORIGINS: 'https://c.example:7000',
      },
      model: { source: 'download', mirror: 'http://mirror.example/hub' },
    };
    const policies = ofKind(await render(bench, 'minimal', values), 'NetworkPolicy');
    const portsOf = (name) =>
      policies
        .find(({ metadata }) => metadata.name === name)
        .spec.egress.map(({ ports }) => ports.map(({ port }) => port));
    const servers = [[53, 53, 5353, 5353], [9092], [5432], [6379]];
    expect(portsOf('carethread-pods')).toEqual([...servers, [443, 80, 8099]]);
    expect(portsOf('carethread-migrate')).toEqual(servers);
  });

  it("gives KEDA the services' own way into Kafka", async () => {
    const objects = await render(bench, 'production');
    expect(ofKind(objects, 'ScaledObject')[0].spec.triggers).toMatchObject([
      {
        metadata: { consumerGroup: 'carethread-action', tls: 'enable', sasl: 'scram_sha512' },
        authenticationRef: { name: 'carethread-kafka' },
      },
    ]);
    expect(ofKind(objects, 'TriggerAuthentication')[0].spec.secretTargetRef).toEqual([
      { parameter: 'ca', name: 'data-ca', key: 'ca.crt' },
      { parameter: 'password', name: 'carethread', key: 'kafka-password' },
      { parameter: 'username', name: 'carethread', key: 'kafka-username' },
    ]);
    expect(ofKind(objects, 'Deployment').filter(({ spec }) => 'replicas' in spec)).toEqual([]);
  });

  it("ships the dashboard of deploy/monitoring, and its rules for the release's namespace alone", async () => {
    const objects = await render(bench, 'production');
    const source = (path) => readFileSync(join(ROOT, 'deploy/monitoring', path), 'utf8');
    const [{ metadata, spec }] = ofKind(objects, 'PrometheusRule');
    const { namespace } = metadata;
    const here = `namespace="${namespace}"`;
    const rules = parse(source('alerts.yml')).groups[0].rules;
    expect(spec.groups[0].rules).toHaveLength(rules.length);
    for (const [index, { expr, ...rule }] of spec.groups[0].rules.entries()) {
      const unscoped = expr.replaceAll(`{${here}}`, '').replaceAll(`${here},`, '');
      expect({ ...rule, expr: unscoped }).toEqual({ ...rules[index], labels: { ...rules[index].labels, namespace } });
      expect(expr.split(here)).toHaveLength(expr.split(/\bup\b|\b(?:carethread|kube)_/).length);
    }
    expect(ofKind(objects, 'ConfigMap')[0].data['carethread.json']).toBe(source('grafana/dashboards/carethread.json'));
  });

  it("has the product's version", () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(parse(readFileSync(join(ROOT, CHART, 'Chart.yaml'), 'utf8')).appVersion).toBe(version);
  });
});

describe('wrong values', () => {
  it('are all named at once when there are none', async () => {
    await expect(bench.helm(['template', CHART])).rejects.toThrow(
      /existingSecret is required.*\n.*image.repository is required.*\n.*kafka.brokers is required/,
    );
  });

  it.each([
    [{ ingres: {} }, /'ingres' not allowed/],
    [{ services: { gatway: {} } }, /\/services.*'gatway' not allowed/],
    [{ defaults: { replicas: 'two' } }, /\/defaults\/replicas.*want integer/],
    [{ kafka: { saslMechanism: 'gssapi' } }, /\/kafka\/saslMechanism.*'scram-sha-512'/],
    [{ pods: { securityContext: { runAsUser: 0 } } }, /\/runAsUser.*minimum/],
    [{ backup: { existingClaim: 'b', restore: '../x' } }, /\/backup\/restore/],
    [{ kafka: { brokers: ['kafka'] } }, /"kafka" is not host:port/],
    [{ kafka: { saslMechanism: 'plain' } }, /password in clear/],
    [{ settings: { CARETHREAD_MASTER_KEY: 'x' } }, /CARETHREAD_MASTER_KEY is a secret/],
    [{ settings: { CARETHREAD_KAFKA_CA_FILE: '/x' } }, /is set under kafka/],
    [{ settings: { CARETHREAD_IMAGE_MODEL: 'none' } }, /is set under model/],
    [{ settings: { CARETHREAD_HOST: '127.0.0.1' } }, /probes come to the pod's address/],
    [{ model: { source: 'volume' } }, /model.existingClaim is required/],
    [{ ingress: { enabled: true } }, /ingress.host is required/],
    [{ mllp: { enabled: true } }, /mllp.from is required/],
    [{ backup: { schedule: '@daily' } }, /backup.existingClaim is required/],
    [{ services: { action: { replicas: 7 } } }, /action: 7 replicas cannot share 6 partitions/],
    [{ defaults: { autoscaling: { mode: 'cpu', minReplicas: 7 } } }, /minReplicas is above maxReplicas/],
  ])('%j is refused', async (values, cause) => {
    await expect(render(bench, 'minimal', values)).rejects.toThrow(cause);
  });
});
