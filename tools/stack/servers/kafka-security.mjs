import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, writeJson } from '../json-file.mjs';
import { freePort, LOOPBACK } from '../ports.mjs';

const USERS = ['carethread', 'clinic-a', 'clinic-b'];
const SCRAM = ['SCRAM-SHA-256', 'SCRAM-SHA-512'];
const LOGIN = 'org.apache.kafka.common.security';

/** Kept, because SCRAM credentials are written once, when the log is formatted. */
function passwordsIn(folder) {
  const path = join(folder, 'users.json');
  const passwords = readJson(path) ?? Object.fromEntries(USERS.map((user) => [user, randomBytes(16).toString('hex')]));
  writeJson(path, passwords);
  return passwords;
}

/** Adds a listener for client certificates and one for SASL, both under ACLs. The open listener is the operator's. */
export async function secureKafka(folder, open, { ca, cert, key }) {
  const [tlsPort, saslPort, passwords] = [await freePort(), await freePort(), passwordsIn(folder)];
  writeFileSync(join(folder, 'ca.pem'), ca);
  writeFileSync(join(folder, 'server.pem'), key + cert, { mode: 0o600 });
  const users = Object.entries(passwords);
  const listeners = `SSL://${LOOPBACK}:${tlsPort},SASL_SSL://${LOOPBACK}:${saslPort}`;
  const jaas = (mechanism) => `listener.name.sasl_ssl.${mechanism.toLowerCase()}.sasl.jaas.config`;
  const plainUsers = users.map(([user, password]) => `user_${user}="${password}"`).join(' ');
  return {
    manifest: { tlsPort, saslPort, passwords },
    formatOptions: SCRAM.flatMap((mechanism) =>
      users.map(([user, password]) => `--add-scram=${mechanism}=[name=${user},password=${password}]`),
    ),
    settings: {
      listeners: `${open.listeners},${listeners}`,
      'advertised.listeners': `${open['advertised.listeners']},${listeners}`,
      'listener.security.protocol.map': 'CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SSL:SSL,SASL_SSL:SASL_SSL',
      'ssl.keystore.type': 'PEM',
      'ssl.keystore.location': 'server.pem',
      'ssl.truststore.type': 'PEM',
      'ssl.truststore.location': 'ca.pem',
      'ssl.client.auth': 'required',
      'ssl.principal.mapping.rules': 'RULE:^CN=([^,]+).*$/$1/,DEFAULT',
      'sasl.enabled.mechanisms': ['PLAIN', ...SCRAM].join(),
      [jaas('PLAIN')]: `${LOGIN}.plain.PlainLoginModule required ${plainUsers};`,
      ...Object.fromEntries(SCRAM.map((mechanism) => [jaas(mechanism), `${LOGIN}.scram.ScramLoginModule required;`])),
      'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
      'super.users': 'User:ANONYMOUS',
    },
  };
}
