import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { makeCertificates } from '../../e2e/certificates.fixture';
import { Children } from '../stack/processes/children.mjs';
import { installPrograms } from './programs.mjs';

/** The programs, a scratch folder and a set of certificates, for one spec file. Filled in before its first test. */
export function workbench() {
  const bench = { children: new Children() };
  beforeAll(async () => {
    const scratch = mkdtempSync(join(tmpdir(), 'carethread-deploy-'));
    // Other accounts run programs from here.
    chmodSync(scratch, 0o711);
    const certificates = join(scratch, 'certificates');
    Object.assign(bench, { scratch, certificates }, await installPrograms(bench.children, scratch));
    makeCertificates(certificates);
    const pem = (name) => readFileSync(join(certificates, name), 'utf8');
    bench.tlsSecrets = {
      'data-ca': { 'ca.crt': pem('ca.pem') },
      'carethread-client': { 'tls.crt': pem('carethread.pem'), 'tls.key': pem('carethread.key') },
    };
  });
  afterAll(async () => {
    await bench.children.stop();
    if (bench.scratch) rmSync(bench.scratch, { recursive: true, force: true, maxRetries: 5 });
  });
  return bench;
}
