// What a kubelet would make of a pod, with folders in place of mounts.
import { mkdirSync, mkdtempSync, chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function secretValue(secrets, { name, key, optional }) {
  const value = secrets[name]?.[key];
  if (value === undefined && !optional) throw new Error(`the Secret ${name} has no key ${key}`);
  return value;
}

export function environmentOf({ spec }, secrets) {
  const pairs = spec.containers[0].env.map(({ name, value, valueFrom }) => [
    name,
    valueFrom ? secretValue(secrets, valueFrom.secretKeyRef) : value,
  ]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

function folderFor(volume, { scratch, secrets, claims }) {
  if (volume.persistentVolumeClaim) return claims[volume.persistentVolumeClaim.claimName];
  const folder = emptyFolder(scratch);
  for (const { secret } of volume.projected?.sources ?? []) {
    for (const { key, path } of secret.items)
      writeFileSync(join(folder, path), secretValue(secrets, { ...secret, key }));
  }
  return folder;
}

/** Any account may write to it, as to an emptyDir. */
export function emptyFolder(scratch) {
  mkdirSync(join(scratch, 'volumes'), { recursive: true });
  const folder = mkdtempSync(join(scratch, 'volumes', 'volume-'));
  chmodSync(folder, 0o777);
  return folder;
}

/** The container's command and environment. Each absolute path is moved into its volume's folder, or else the image's. */
export function processOf(pod, image, surroundings) {
  const [{ command, volumeMounts }] = pod.spec.containers;
  const mounts = volumeMounts.map(({ name, mountPath }) => {
    const volume = pod.spec.volumes.find((candidate) => candidate.name === name);
    return { mountPath, folder: folderFor(volume, surroundings) };
  });
  function moved(text) {
    if (!text.startsWith('/')) return text;
    const mount = mounts.find(({ mountPath }) => `${text}/`.startsWith(`${mountPath}/`));
    return mount ? join(mount.folder, text.slice(mount.mountPath.length)) : join(image.root, text);
  }
  const variables = Object.entries({ TMPDIR: '/tmp', ...image.env, ...environmentOf(pod, surroundings.secrets) });
  // A key in base64 may begin with a slash too.
  const env = variables.map(([name, value]) => [name, name.endsWith('_KEY') ? value : moved(value)]);
  return { command: command.map(moved), env: Object.fromEntries(env) };
}
