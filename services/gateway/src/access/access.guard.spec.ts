import 'reflect-metadata';
import { randomBytes } from 'node:crypto';
import { Controller, Get, Module, Post } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { readSettings, SETTINGS } from '@carethread/runtime';
import { EmbeddedDatabase, Store } from '@carethread/store';
import { ConsentCheck } from '../consent/consent-check';
import { gatewayHttp } from '../http/gateway-http';
import { AccessGuard } from './access.guard';
import { Authenticator } from './authenticator';
import { Gate } from './gate';
import { Limits } from './limits/limits';
import { AccessLog } from './log/access-log';
import { RequestLog } from './log/request-log';
import { Needs } from './needs';

let app, embedded, store, apiKey;
let changes = 0;

@Controller('v1')
class Routes {
  @Get('undeclared')
  undeclared() {
    return 'secret';
  }

  @Get('data')
  @Needs('memory:read')
  read() {
    return { text: 'secret' };
  }

  @Post('data')
  @Needs('memory:write')
  change() {
    return { changes: ++changes };
  }
}

const send = (method, url) =>
  app.inject({ method, url, headers: { authorization: `Bearer ${apiKey}`, origin: 'https://app.example.org' } });

beforeAll(async () => {
  embedded = await EmbeddedDatabase.open();
  store = new Store(embedded.database, { masterKey: randomBytes(32), producer: 'test' });
  await store.migrate();
  ({ apiKey } = await store.tenants.create('clinic'));
  @Module({
    controllers: [Routes],
    providers: [
      ...[AccessLog, Authenticator, ConsentCheck, Gate, Limits, RequestLog],
      { provide: APP_GUARD, useClass: AccessGuard },
      { provide: Store, useValue: store },
      { provide: SETTINGS, useValue: readSettings({}) },
    ],
  })
  class Root {}
  const { adapter, configure } = gatewayHttp();
  app = await NestFactory.create(Root, adapter, { logger: false, bodyParser: false, abortOnError: false });
  configure(app);
  await app.init();
});
afterAll(async () => {
  await app.close();
  await store.close();
});

it('refuses a route that declares no permission, even to an admin', async () => {
  expect((await send('GET', '/v1/undeclared')).json()).toMatchObject({ status: 403 });
});

it('allows no origin by default', async () => {
  const { statusCode, headers } = await send('GET', '/v1/data');
  expect([statusCode, headers['access-control-allow-origin']]).toEqual([200, undefined]);
});

it('answers no read and makes no change while the log cannot be written', async () => {
  await embedded.queuePool().query('revoke insert on access_log from carethread_tenant');
  for (const method of ['GET', 'POST']) {
    const answer = await send(method, '/v1/data');
    expect([answer.statusCode, answer.json().detail]).toEqual([503, expect.stringContaining('access log')]);
  }
  await embedded.queuePool().query('grant insert on access_log to carethread_tenant');
  expect((await send('POST', '/v1/data')).json()).toEqual({ changes: 1 });
});
