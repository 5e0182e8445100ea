import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

const NEW_KEY = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];

/** Writes NAME.pem and NAME.key for two authorities, and for a server and a client of the first. */
export function makeCertificates(folder) {
  mkdirSync(folder, { recursive: true });
  const make = (name, ...options) =>
    execFileSync(
      'openssl',
      [
        'req',
        '-x509',
        ...NEW_KEY,
        '-days',
        '2',
        '-subj',
        `/CN=${name}`,
        '-keyout',
        `${name}.key`,
        '-out',
        `${name}.pem`,
        ...options,
      ],
      { cwd: folder, stdio: 'pipe' },
    );
  const issued = ['-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', 'basicConstraints=CA:FALSE'];
  make('ca');
  make('stranger');
  make('server', ...issued, '-addext', 'subjectAltName=IP:127.0.0.1');
  make('carethread', ...issued);
}
