import { expect, it } from 'vitest';
import { clusterOf, readSettings } from './settings';

const SERVERS = {
  CARETHREAD_DATABASE_URL: 'postgres://db.invalid/carethread',
  CARETHREAD_KAFKA_BROKERS: 'kafka.invalid:9092',
  CARETHREAD_REDIS_URL: 'redis://redis.invalid',
};
const PLAIN = {
  CARETHREAD_KAFKA_SASL_MECHANISM: 'PLAIN',
  CARETHREAD_KAFKA_USERNAME: 'a',
  CARETHREAD_KAFKA_PASSWORD: 'b',
};

const clusterWith = (more: object) => clusterOf(readSettings({ ...SERVERS, ...more }), false);

it.each([
  [{ CARETHREAD_KAFKA_USERNAME: 'a' }, /together/],
  [PLAIN, /password in clear/],
  [{ CARETHREAD_KAFKA_CA_FILE: 'no-such.pem' }, /CARETHREAD_KAFKA_CA_FILE: ENOENT/],
  [{ CARETHREAD_REDIS_CA_FILE: 'package.json' }, /not a PEM file/],
  [{ CARETHREAD_KAFKA_PUBLIC_RETENTION: 'P1Y' }, /PT1H to P7D/],
  [{ CARETHREAD_KAFKA_PUBLIC_RETENTION: 'a day' }, /PT1H to P7D/],
])('refuses %o', (settings, cause) => {
  expect(() => clusterWith(settings)).toThrow(cause);
});

it.each([
  ['true', {}],
  ['false', undefined],
])('takes SASL PLAIN once TLS is said to be %s', (wanted, tls) => {
  expect(clusterWith({ ...PLAIN, CARETHREAD_KAFKA_TLS: wanted })?.kafkaSecurity).toEqual({
    tls,
    sasl: { mechanism: 'plain', username: 'a', password: 'b' },
  });
});
