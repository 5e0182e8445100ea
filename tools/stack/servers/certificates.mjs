import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The authority, and the certificate and key that all three servers present. */
export function readCertificates(folder) {
  const read = (name) => {
    if (!existsSync(join(folder, name))) throw new Error(`CARETHREAD_STACK_CERTIFICATES: ${folder} has no ${name}`);
    return readFileSync(join(folder, name), 'utf8');
  };
  return { ca: read('ca.pem'), cert: read('server.pem'), key: read('server.key') };
}
