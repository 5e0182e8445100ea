// A real Kubernetes API server on loopback. It has no nodes and no controllers, so it validates and admits, and runs nothing.
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../stack/ports.mjs';
import { waitUntil } from '../stack/readiness.mjs';

const flags = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);

export async function startApiServer({ children, bin, scratch, certificates, kubeconfig, kubectl }) {
  const [clientUrl, peerUrl, server] = [
    `http://${LOOPBACK}:${await freePort()}`,
    `http://${LOOPBACK}:${await freePort()}`,
    `https://${LOOPBACK}:${await freePort()}`,
  ];
  const token = randomBytes(24).toString('hex');
  writeFileSync(join(scratch, 'tokens.csv'), `${token},operator,1,system:masters\n`, { mode: 0o600 });
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'own', cluster: { server, 'certificate-authority': join(certificates, 'ca.pem') } }],
    users: [{ name: 'own', user: { token } }],
    contexts: [{ name: 'own', context: { cluster: 'own', user: 'own', namespace: 'carethread' } }],
    'current-context': 'own',
  };
  writeFileSync(kubeconfig, JSON.stringify(config), { mode: 0o600 });

  // Nothing in them is worth an orderly stop.
  const serve = (name, options) =>
    children.serve({
      name,
      file: join(bin, name),
      args: flags(options),
      cwd: scratch,
      env: {},
      log: join(scratch, `${name}.log`),
      stopSignal: 'SIGKILL',
    });
  serve('etcd', {
    'data-dir': 'etcd',
    'listen-client-urls': clientUrl,
    'advertise-client-urls': clientUrl,
    'listen-peer-urls': peerUrl,
    'initial-advertise-peer-urls': peerUrl,
    'initial-cluster': `default=${peerUrl}`,
  });
  serve('kube-apiserver', {
    'etcd-servers': clientUrl,
    'bind-address': LOOPBACK,
    'advertise-address': LOOPBACK,
    'secure-port': new URL(server).port,
    'endpoint-reconciler-type': 'none',
    'tls-cert-file': join(certificates, 'server.pem'),
    'tls-private-key-file': join(certificates, 'server.key'),
    'token-auth-file': 'tokens.csv',
    'authorization-mode': 'RBAC',
    'service-account-issuer': server,
    'service-account-key-file': join(certificates, 'server.pem'),
    'service-account-signing-key-file': join(certificates, 'server.key'),
    'service-cluster-ip-range': '10.96.0.0/24',
    // So that it is the namespace's profile that refuses a privileged pod.
    'allow-privileged': true,
  });

  const isReady = () => kubectl(['get', '--raw', '/readyz']).then(Boolean, () => false);
  await Promise.race([waitUntil(isReady, 300_000, 'the API server did not become ready'), children.failure]).catch(
    (error) => {
      // The scratch folder is about to go, and the log with it.
      const log = readFileSync(join(scratch, 'kube-apiserver.log'), 'utf8');
      throw new Error(`${error.message}\n${log.slice(-2000)}`, { cause: error });
    },
  );
}
