import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { startApiServer } from './api-server.mjs';
import { CHART, ofKind, podsOf, valuesOf } from './chart.mjs';
import { OPERATOR_TYPES } from './operator-types.mjs';
import { workbench } from './workbench.fixture.mjs';

const bench = workbench();
const KINDS =
  'deploy,cronjob,job,svc,ing,netpol,pdb,hpa,sa,cm,scaledobjects,triggerauthentications,servicemonitors,prometheusrules';

const create = (items, ...options) =>
  bench.kubectl(['create', '-f', '-', ...options], { apiVersion: 'v1', kind: 'List', items });
const get = async (kinds) => JSON.parse(await bench.kubectl(['get', kinds, '-o', 'json'])).items;
const podFrom = ({ metadata, spec }) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { ...metadata, generateName: 'trial-' },
  spec,
});

function statusOf(succeeds) {
  const now = new Date().toISOString().replace(/\.\d+/, '');
  const types = succeeds ? ['SuccessCriteriaMet', 'Complete'] : ['FailureTarget', 'Failed'];
  const counts = succeeds ? { succeeded: 1, completionTime: now } : { failed: 1 };
  return { startTime: now, ...counts, conditions: types.map((type) => ({ type, status: 'True' })) };
}

/** Runs Helm, and plays the Job controller for the migration that it waits for. */
async function deploy(example, values = {}, { migrates = true } = {}) {
  let ended = false;
  const helm = bench.helm(['upgrade', '--install', 'carethread', CHART, ...valuesOf(example)], values);
  helm.catch(() => {}).finally(() => (ended = true));
  for (; !ended; await sleep(300)) {
    const job = (await get('jobs')).find(({ status }) => !status.conditions);
    if (!job) continue;
    await create([podFrom(job.spec.template)]);
    const patch = JSON.stringify({ status: statusOf(migrates) });
    await bench.kubectl(['patch', 'job', job.metadata.name, '--subresource=status', '--type=merge', '-p', patch]);
    return helm;
  }
  await helm;
  throw new Error('Helm ran no migration');
}

/** Creates a pod from each template that is installed, and counts the objects by kind. */
async function admitted() {
  const objects = await get(KINDS);
  await create(Object.values(podsOf(objects)).map(podFrom));
  return Object.fromEntries(objects.map(({ kind }) => [kind, ofKind(objects, kind).length]));
}

beforeAll(async () => {
  await startApiServer(bench);
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  await create([{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'carethread', labels } }, ...OPERATOR_TYPES]);
  await bench.kubectl(['wait', '--for=condition=Established', '--all', 'crd']);
});

describe('one release, in a namespace that enforces the restricted profile', () => {
  const ALWAYS = { Deployment: 7, PodDisruptionBudget: 7, NetworkPolicy: 2, ServiceAccount: 1, Service: 2 };

  it('installs with the least values', async () => {
    expect(await deploy('minimal')).toContain('port-forward service/carethread-gateway 8080:8080');
    expect(await admitted()).toEqual(ALWAYS);
  });

  it('would be refused a privileged pod', async () => {
    const pod = podFrom(podsOf(await get('deploy')).gateway);
    pod.spec.containers[0].securityContext = { privileged: true };
    await expect(create([pod], '--dry-run=server')).rejects.toThrow(
      /violates PodSecurity "restricted:latest": privileged/,
    );
  });

  it('changes no service when the migration fails', async () => {
    const before = await get('deploy');
    await expect(deploy('minimal', { image: { tag: 'next' } }, { migrates: false })).rejects.toThrow(
      /pre-upgrade hooks failed/,
    );
    expect(await get('deploy')).toEqual(before);
  });

  it('upgrades to the production example', async () => {
    expect(await deploy('production')).toContain('https://memory.example.org/v1/subjects');
    const monitoring = { ServiceMonitor: 1, PrometheusRule: 1, ConfigMap: 1 };
    expect(await admitted()).toEqual({
      ...ALWAYS,
      ...monitoring,
      Ingress: 1,
      CronJob: 1,
      ScaledObject: 7,
      TriggerAuthentication: 1,
    });
  });

  it('upgrades to the closed network, by way of a restore', async () => {
    const backup = { existingClaim: 'backups', restore: 'last.backup' };
    expect(await deploy('closed-network', { backup })).toContain('Unset backup.restore');
    expect(await admitted()).toEqual({ ...ALWAYS, Service: 3, HorizontalPodAutoscaler: 6 });
  });

  it('rolls back, and uninstalls leaving nothing', async () => {
    await bench.helm(['rollback', 'carethread', '1']);
    expect(await admitted()).toEqual(ALWAYS);
    await bench.helm(['uninstall', 'carethread']);
    expect(await get(KINDS)).toEqual([]);
  });
});
